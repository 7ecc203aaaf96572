"""Worked examples of each variant."""

import pytest

from tests.variants.boards import after, board, ending, game, plays, rolled
from variants.board import BAR
from variants.faults import ChoiceNeeded, GameOver, IllegalChoice

RACE = board({12: 15}, {12: 15})
SIXES = "66: 12/6(4)"
BLOT_ON_MY_18 = board({24: 1, 13: 2}, {7: 1, 2: 14})


class TestNoHit:
    def test_a_hit_loses_even_in_passing(self):
        assert ending(after(game("no-hit", BLOT_ON_MY_18), "62: 24/18*/16")) == (1, "hit", 1)

    def test_going_round_the_blot_is_safe(self):
        assert ending(after(game("no-hit", BLOT_ON_MY_18), "62: 24/22/16")) is None

    def test_a_roll_can_force_a_hit(self):
        assert plays(game("no-hit", board({24: 1}, {7: 1, 6: 2})), "65") == ["24/18* 18/13"]

    def test_a_hit_loses_though_it_bears_off_the_last_checker(self):
        last = game("no-hit", board({6: 1}, {20: 1, 1: 14}))
        assert ending(after(last, "61: 6/5*/off")) == (1, "hit", 1)
        assert ending(after(last, "61: 6/off")) == (0, "all-off", 1)


class TestBearNoHit:
    def test_bearing_off_loses(self):
        assert ending(after(game("bear-no-hit", board({6: 15})), "61: 6/off 6/5")) == (1, "bore-off", 1)

    def test_doing_both_is_a_hit(self):
        assert ending(after(game("bear-no-hit", board({6: 15}, {20: 1})), "61: 6/off 6/5*")) == (1, "hit", 1)


class TestBoxcarWillie:
    def test_each_player_counts_their_own_and_the_third_wins_the_match(self):
        four = after(game("boxcar-willie", RACE), SIXES, SIXES, SIXES, SIXES)
        assert ending(four) is None
        assert four.display.line == "6-6s: {0} 2, {1} 2 (first to 3 wins)"
        assert ending(after(four, "66")) == (0, "boxcars", None)

    def test_a_roll_that_cannot_be_played_counts(self):
        shut_out = game("boxcar-willie", board({BAR: 1}, {6: 2, 20: 2}))
        assert ending(after(shut_out, "66:", "21: 20/17", "66:", "21: 20/17", "66")) == (0, "boxcars", None)


class TestCraps:
    @pytest.mark.parametrize("roll", ["61", "52", "43", "65"])
    def test_seven_or_eleven_wins_the_match(self, roll):
        assert ending(after(game("craps"), "31: 8/5 6/5", roll)) == (1, "craps", None)

    def test_the_opening_roll_counts_unless_exempted(self):
        assert ending(rolled(game("craps"), "61", opening=True)) == (0, "craps", None)
        assert ending(rolled(game("craps", opening_roll_counts=False), "61", opening=True)) is None

    def test_nothing_is_played_after_the_end(self):
        with pytest.raises(GameOver):
            after(game("craps"), "61: 13/7 8/7")


class TestCrazyEights:
    def test_every_eight_switches_the_rules(self):
        assert after(game("crazy-eights"), "22").rules.slug == "no-hit"
        assert after(game("crazy-eights"), "44").rules.slug == "regular"
        assert after(game("crazy-eights"), "53: 8/3 6/3", "62").rules.slug == "no-hit"

    def test_the_eight_is_played_under_the_new_rules(self):
        assert ending(after(game("crazy-eights", BLOT_ON_MY_18), "62: 24/18*/16")) is None
        assert ending(after(game("crazy-eights", BLOT_ON_MY_18), "63: 24/18*/15")) == (1, "hit", 1)


class TestFlatline:
    def test_six_points_in_a_row_win_and_one_checker_holds_a_point(self):
        nearly = board({13: 2, 9: 1, 8: 2, 7: 2, 6: 2})
        assert ending(after(game("flatline", nearly), "32: 13/10 13/11")) == (0, "flatline", 1)
        assert ending(after(game("flatline", nearly, min_checkers=2), "32: 13/10 13/11")) is None

    def test_a_third_checker_breaks_the_row(self):
        assert (
            ending(after(game("flatline", board({13: 2, 9: 1, 8: 3, 7: 2, 6: 2})), "32: 13/10 13/11")) is None
        )

    def test_an_empty_play_is_judged(self):
        stuck = board({BAR: 1, **dict.fromkeys(range(5, 11), 2)}, {6: 2})
        assert ending(after(game("flatline", stuck), "66:")) == (0, "flatline", 1)

    def test_the_board_shows_each_best_row(self):
        assert game("flatline", board({9: 1, 8: 2, 7: 3, 4: 1}, {5: 2})).display.marks == ((8, 9), (5,))


class TestGoFish:
    def test_a_seven_needs_a_choice_before_it_is_played(self):
        seven = after(game("go-fish"), "61")
        assert set(seven.choices) == {
            *("boxcar-willie", "craps", "crazy-eights", "flatline", "high-low", "last-man", "no-hit")
        }
        with pytest.raises(ChoiceNeeded):
            seven.read("13/7 8/7")
        with pytest.raises(IllegalChoice, match="not on the menu"):
            seven.chosen("bear-no-hit")

    def test_the_choice_governs_that_play(self):
        chosen = after(game("go-fish"), "61").chosen("last-man")
        assert [[step.source for step in play.steps] for play in chosen.legal.plays()] == [[24, 24]]

    def test_craps_does_not_see_the_seven_that_chose_it_but_ends_the_game_on_the_next(self):
        chosen = after(game("go-fish"), "61").chosen("craps")
        over = after(chosen.played(chosen.read("13/7 8/7")), "52")
        assert (ending(over), over.choices) == ((1, "craps", 1), ())

    def test_chosen_rules_start_fresh_and_leave_the_menu(self):
        chosen = after(game("go-fish", RACE), SIXES, "21: 12/9", SIXES, "43").chosen("boxcar-willie")
        later = after(chosen.played(chosen.read("12/5")), SIXES)
        assert ending(later) is None
        assert "regular" in after(later, "43").choices
        assert "boxcar-willie" not in after(later, "43").choices

    def test_crazy_eights_starts_as_no_hit(self):
        assert after(game("go-fish"), "43").chosen("crazy-eights").rules.slug == "no-hit"

    def test_the_status_line_names_a_switching_game_and_offers_no_choice_under_craps(self):
        seven = after(game("go-fish"), "43")
        assert seven.chosen("craps").display.line == "Rolling 7 or 11 wins"
        assert seven.chosen("crazy-eights").display.line.startswith("Doc's Crazy 8's · Hitting loses")

    def test_the_menu_can_be_replaced(self):
        assert after(game("go-fish", menu=["bear-no-hit", "craps"]), "43").choices == ("bear-no-hit", "craps")


class TestHighLow:
    def test_the_rearmost_checker_is_found_afresh_at_every_step(self):
        assert plays(game("high-low"), "44") == ["24/20 24/20 20/16 20/16"]

    def test_any_home_checker_may_take_the_low_die(self):
        assert plays(game("high-low", board({20: 1, 9: 1, 6: 1, 4: 1})), "61") == ["20/14 4/3", "20/14 6/5"]

    def test_failing_that_the_checker_nearest_home_does(self):
        assert plays(game("high-low"), "65") == ["24/18 8/3"]

    def test_after_entering_with_the_low_die_the_high_die_moves_from_the_back(self):
        assert plays(game("high-low", board({BAR: 1, 24: 1, 8: 1}, {6: 2})), "62") == ["bar/23 24/18"]


class TestLastMan:
    def test_a_stand_in_runs_on_like_the_last_man(self):
        assert plays(game("last-man"), "55") == ["13/8 8/3 13/8 8/3"]

    def test_an_entered_checker_waits_for_one_behind_it(self):
        assert plays(game("last-man", board({BAR: 1, 24: 1}, {12: 2})), "33") == ["bar/22 24/21 21/18 18/15"]

    def test_at_home_nobody_runs_on(self):
        assert plays(game("last-man", board({6: 4, 2: 2})), "22") == ["6/4 6/4 6/4 6/4"]

    def test_that_starts_in_the_middle_of_a_roll(self):
        assert plays(game("last-man", board({7: 1, 6: 3})), "22") == ["7/5 6/4 6/4 6/4"]

    def test_the_duty_to_play_both_dice_comes_first(self):
        assert plays(game("last-man", board({24: 1, 8: 1}, {8: 2, 18: 2})), "61") == ["24/23 8/2"]
