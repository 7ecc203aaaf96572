"""The parameters of the parts, through house variants."""

import pytest

from tests.variants.boards import after, board, ending, game, rolled
from variants.board import START, Roll
from variants.faults import Fault
from variants.parts.rolls import Rolls

BLOTS = board({24: 2, 13: 13}, {5: 1, 4: 1, 7: 1, 14: 1, 6: 11})


def house(position=START, **definition):
    return game("house-test", position, name="Test", **definition)


def test_the_nth_play_that_hits_loses_and_two_hits_in_one_play_count_once():
    once = after(house(BLOTS, hitting_loses=2), "43: 24/20* 24/21*")
    assert (ending(once), once.display.line) == (None, "Hitting: {0} 1, {1} 0 (first to 2 loses)")
    answered = after(once, "43: bar/21 bar/22")
    assert ending(after(answered, "31: 13/10 10/9")) is None
    twice = after(answered, "31: 21/18* 13/12")
    assert (ending(twice), twice.result.why) == ((1, "hit", 1), "{0} hit a checker on 2 different turns")


def test_each_player_has_their_own_count_of_bearing_off():
    both_once = after(house(board({1: 15}), bearing_off_loses=2), "21: 1/off(2)", "21: 1/off(2)")
    assert ending(both_once) is None
    assert ending(after(both_once, "21: 1/off(2)")) == (1, "bore-off", 1)


@pytest.mark.parametrize(
    ("text", "name", "rolls"),
    [
        ("11", "11", {"6-5"}),
        ("5 – 6; 3", "6-5 or 3", {"6-5", "2-1"}),
        ("Doubles, 4 or 4", "a double or 4", {"1-1", "2-2", "3-3", "4-4", "5-5", "6-6", "3-1"}),
    ],
)
def test_rolls_are_read_as_people_write_them_and_their_name_reads_back(text, name, rolls):
    read = Rolls.read(text)
    assert (read.name, {str(roll) for roll in read}, Rolls.read(name)) == (name, rolls, read)


@pytest.mark.parametrize("text", ["", "or", "1", "13", "65", "7-1", "6-5-4", "seven", "٧"])
def test_what_is_no_roll_is_refused(text):
    with pytest.raises(Fault, match="6-5"):
        Rolls.read(text)


@pytest.mark.parametrize(
    ("effect", "outcome"),
    [
        ("wins-game", (0, "winning-roll", 1)),
        ("wins-match", (0, "winning-roll", None)),
        ("loses-game", (1, "losing-roll", 1)),
        ("loses-match", (1, "losing-roll", None)),
    ],
)
def test_a_particular_roll_wins_or_loses_the_game_or_the_match(effect, outcome):
    start = house(rolls=[{"rolls": "5-2", "effect": effect}])
    assert ending(after(start, "61")) is None
    assert (ending(after(start, "25")), after(start, "25").result.why) == (outcome, "{0} rolled 5-2")


def test_the_nth_losing_roll_loses_and_the_opening_roll_can_be_exempt():
    start = house(rolls=[{"rolls": "3-1", "effect": "loses-game", "nth": 2, "opening_counts": False}])
    assert rolled(start, "31", opening=True).state == (0, 0)
    both_once = after(start, "31: 8/5 6/5", "31: 8/5 6/5")
    assert (ending(both_once), ending(after(both_once, "31"))) == (None, (1, "losing-roll", 1))


def test_every_nth_roll_of_either_player_switches_the_rules_and_counts_start_afresh():
    start = house(BLOTS, hitting_loses=2, switch={"rolls": "4-3", "nth": 2, "to": "last-man"})
    once = after(start, "43: 24/20* 24/21*")
    assert (once.rules.slug, once.display.line[-15:]) == ("house-test", "(1 of 2 rolled)")
    switched = after(once, "43: bar/21 bar/22")
    assert switched.rules.slug == "last-man"
    back = switched.rolled(Roll(4, 3)).rolled(Roll(4, 3))
    assert (back.rules.slug, back.state) == ("house-test", start.state)


def test_a_roll_wins_the_match_under_the_other_rules_too():
    start = house(rolls=[{"rolls": "6-6", "effect": "wins-match"}], switch={"rolls": "4", "to": "no-hit"})
    switched = after(start, "31: 8/5 6/5")
    assert (switched.rules.slug, ending(after(switched, "66"))) == ("no-hit", (1, "winning-roll", None))


@pytest.mark.parametrize(
    ("row", "theirs", "wins"),
    [
        ({}, {1: 15}, True),
        ({"length": 5}, {1: 15}, False),
        ({"highest": 6}, {1: 15}, False),
        ({"lowest": 4, "highest": 7}, {1: 15}, True),
        ({"lowest": 5}, {1: 15}, False),
        ({"fewest": 3}, {1: 15}, False),
        ({"most": 2}, {1: 15}, False),
        ({"must_trap": True}, {17: 1, 1: 14}, False),
        ({"must_trap": True}, {22: 1, 1: 14}, True),
        ({"must_trap": True}, {25: 1, 1: 14}, True),
    ],
)
def test_a_row_wins_by_its_length_place_height_and_what_it_traps(row, theirs, wins):
    position = board({13: 2, 7: 2, 6: 3, 5: 2, 4: 1, 10: 1, 14: 1}, theirs)
    played = after(house(position, row={"length": 4, "fewest": 2} | row), "61: 10/4 14/13")
    assert ending(played) == ((0, "row", 1) if wins else None)


def test_with_fewer_checkers_a_gammon_is_still_losing_with_none_borne_off():
    def worth(theirs):
        start = house(board({1: 1}, theirs), start={"24": 1, "23": 1, "22": 1}, gammons=True)
        return after(start, "21: 1/off").result.points

    assert (worth({6: 2}), worth({6: 3}), worth({6: 2, 23: 1})) == (1, 2, 3)
