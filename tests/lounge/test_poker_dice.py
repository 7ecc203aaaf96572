import json
from dataclasses import replace
from itertools import pairwise

import pytest

from lounge.games.poker_dice import PokerDice
from lounge.games.poker_hands import Kind, Ranking, chances
from tests.lounge.playing import loaded, make, seeded, states
from variants.faults import Fault

GAME = PokerDice()


def hand(dice, kickers=False, wild=None):
    return Ranking(kickers, wild).hand(map(int, dice))


def table(size=2, game=GAME, **changes):
    return replace(game.start(size, loaded()), **changes)


def rolled(state, dice, game=GAME):
    return make(game, state, "roll", loaded(dice))


def played(state, *turns, game=GAME):
    """Each in turn rolls these dice and stands, or with "drop" after them drops out."""
    for turn in turns:
        state = make(game, rolled(state, turn[:5], game), turn[6:] or "stand")
    return state


def offered(state):
    return {move.type for move in GAME.moves(state, GAME.turn(state))}


def test_hands_rank_by_kind_and_then_by_number_with_aces_high():
    ladder = "12346 22345 66345 11345 33221 66554 11223 22234 66645 11123 12345 23456 22233 22211 66655 11122"
    hands = [hand(dice) for dice in f"{ladder} 22223 66665 11112 22222 66666 11111".split()]
    assert all(lower < higher for lower, higher in pairwise(hands))


def test_each_kind_comes_up_as_often_as_it_should():
    ways = [sum(p for dice, p in chances(5).items() if hand(dice).kind == kind) * 6**5 for kind in Kind]
    assert ways == pytest.approx([480, 3600, 1800, 1200, 240, 300, 150, 6])


def test_an_ace_does_not_top_a_straight():
    assert hand("34561").name == "nothing"


@pytest.mark.parametrize(
    ("better", "worse"), [("11165", "11132"), ("44331", "44336"), ("55643", "55642"), ("13456", "12456")]
)
def test_kickers_and_hands_with_nothing_tie_unless_kickers_count(better, worse):
    assert hand(better) == hand(worse)
    assert hand(better, kickers=True) > hand(worse, kickers=True)


@pytest.mark.parametrize(
    ("dice", "name"),
    [
        ("22222", "five aces"),
        ("22664", "four sixes"),
        ("23355", "a full house, fives over threes"),
        ("22345", "the high straight"),
        ("12345", "the low straight"),
        ("12456", "a pair of aces"),
    ],
)
def test_a_wild_die_makes_the_best_hand(dice, name):
    assert hand(dice, wild=2).name == name


def test_the_options_decide_the_pot():
    for options, winner in [({}, 1), ({"wild": 2}, 0)]:
        game = PokerDice(options | {"pots": 1})
        assert game.winners(played(table(game=game), "22664", "33345", game=game)) == (winner,)
    game = PokerDice({"kickers": True, "pots": 1})
    assert game.winners(played(table(game=game), "11132", "11165", game=game)) == (1,)


def test_only_a_face_can_be_wild():
    with pytest.raises(Fault, match="wild must be one of"):
        PokerDice({"wild": 7})


def test_all_ante_and_the_best_hand_takes_the_pot_and_stays_on_show():
    assert (table(3).chips, table(3).pot) == ((19, 19, 19), 3)
    state = played(table(3), "22345", "66612", "11345")
    assert GAME.sheet(state) == [("Pot 1", ["-1", "+2", "-1"]), ("Chips", [18, 21, 18])]
    shown = GAME.view(state, None)["showdown"]
    assert (shown["best"], shown["pot"], shown["hands"][1]["name"]) == ([1], 3, "three sixes")


def test_the_first_player_is_drawn_by_lot_and_moves_on_with_each_pot():
    assert {GAME.turn(GAME.start(3, seeded(seed))) for seed in range(20)} == {0, 1, 2}
    assert played(table(3), "22345", "33456", "66612").waiting == (1, 2, 0)


def test_rolling_again_takes_a_chip_changes_only_the_dice_picked_and_ends_the_turn():
    state = make(GAME, rolled(table(), "62636"), "reroll", loaded("61"), dice=[1, 3])
    assert (state.hands[0], state.chips, state.pot, GAME.turn(state)) == ((6, 6, 6, 1, 6), (18, 19), 3, 1)


def test_with_no_chip_there_is_no_second_roll():
    assert offered(rolled(table(chips=(0, 38)), "12346")) == {"stand", "drop"}


def test_a_hand_that_is_dropped_cannot_win():
    assert played(table(), "11111 drop", "12346").stacks == ((19, 21),)


def test_the_last_player_in_cannot_drop_out():
    assert offered(rolled(played(table(), "12346 drop"), "12346")) == {"stand", "reroll"}


def test_after_a_tie_all_who_stayed_play_again_for_the_same_pot_with_no_ante():
    state = played(table(4), "12346 drop", "11165", "22345", "11132")
    assert (state.waiting, state.pot, state.chips, state.stacks) == ((1, 2, 3), 4, (19,) * 4, ())
    assert played(state, "12346", "22345", "12356").stacks == ((19, 19, 23, 19),)


def test_a_tie_below_the_best_hand_changes_nothing():
    assert played(table(3), "22345", "22346", "33456").stacks == ((19, 19, 22),)


def test_whoever_cannot_ante_sits_out():
    state = played(table(3, chips=(30, 0, 27)), "66612", "22345", "33456")
    assert (state.waiting, state.pot) == ((2, 0), 2)


def test_play_ends_when_fewer_than_two_can_ante():
    state = played(table(chips=(38, 0)), "66612", "22345")
    assert (GAME.turn(state), GAME.winners(state)) == (None, (0,))


def test_play_ends_after_ten_pots_and_equals_share():
    state = played(table(), *["66612", "22345"] * 10)
    assert (GAME.turn(state), GAME.winners(state)) == (None, (0, 1))


@pytest.mark.parametrize(
    ("to_beat", "dice", "choice"),
    [
        ("22345", "33456", ("stand", {})),
        ("55523", "66623", ("stand", {})),
        ("11123", "62636", ("reroll", {"dice": [1, 3]})),
        ("11111", "12346", ("stand", {})),
    ],
)
def test_the_bot_pays_only_when_it_is_behind_and_has_a_fair_chance(to_beat, dice, choice):
    state = rolled(played(table(pot=6), to_beat), dice)
    move = GAME.bot(GAME.view(state, 1), 1, GAME.moves(state, 1))
    assert (move.type, move.details) == choice


@pytest.mark.parametrize("kickers", [False, True])
@pytest.mark.parametrize("wild", [None, 1, 2, 3, 4, 5, 6])
def test_games_end_with_every_chip_accounted_for_and_nothing_hidden(kickers, wild):
    for size in GAME.sizes:
        game = PokerDice({"kickers": kickers, "wild": wild, "pots": 30 if size == wild else 2})
        for share in (0, 0.9):
            for state in states(game, size, f"{size}{kickers}{wild}", wild=share):
                assert sum(state.chips) + state.pot == 20 * size
                assert min(state.chips) >= 0
                assert game.view(state, 0) == game.view(state, None)
            assert state.pot == 0
            assert json.loads(json.dumps(game.view(state, 0))) == game.view(state, 0)


def test_kickers_are_named_when_they_count():
    assert Ranking(wild=None, kickers=True).hand((3, 3, 3, 1, 5)).name == "three threes (ace-5)"
