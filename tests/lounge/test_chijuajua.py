import json
from dataclasses import replace

import pytest

from lounge.games.chijuajua import Chijuajua
from lounge.games.chijuajua_scoring import score
from tests.lounge.playing import loaded, make, seeded, states

GAME, ORIGINAL = Chijuajua(), Chijuajua({"original": True})


def rolled(dice, *, banked=0, game=GAME):
    """The first of two players, who has banked so much before, has rolled these."""
    state = game.start(2, loaded())
    if banked:
        state = replace(state, banks=((banked,), (0,)), on_board=(0,))
    return make(game, state, "roll", loaded(dice))


def keep(state, places, then, game=GAME):
    return make(game, state, "keep", loaded(then), dice=places)


def offered(state, type):
    return [move.details["dice"] for move in GAME.moves(state, 0) if move.type == type]


@pytest.mark.parametrize(
    ("dice", "points", "boards", "original"),
    [
        ("1", 100, False, 100),
        ("5", 50, False, 50),
        ("1155", 300, False, 300),
        ("111", 1000, False, 1000),
        ("222", 200, False, 200),
        ("555", 500, False, 500),
        ("66615", 750, False, 750),
        ("22233", 1000, False, 1000),
        ("11155", 1000, False, 1000),
        ("66611", 1000, False, 1000),
        ("1111", 1500, True, 1500),
        ("2222", 2000, True, 400),
        ("66661", 6100, True, 1300),
        ("12345", 2000, True, 500),
        ("65432", 2000, True, 500),
        ("11111", 1600, True, 1600),
        ("55555", 5050, True, 1050),
    ],
)
def test_each_scoring_line(dice, points, boards, original):
    assert score(map(int, dice), original=False) == (points, boards)
    assert score(map(int, dice), original=True) == (original, False)


@pytest.mark.parametrize("dice", ["2", "66", "12", "2345", "13456", "33334", "33333"])
def test_every_die_set_aside_must_score(dice):
    assert score(map(int, dice), original=False) is None


def test_the_first_player_is_drawn_by_lot():
    assert {GAME.turn(GAME.start(3, seeded(seed))) for seed in range(20)} == {0, 1, 2}


def test_any_dice_that_score_may_be_set_aside_and_the_rest_are_rolled():
    assert offered(rolled("12564"), "keep") == [[0], [2], [0, 2]]
    state = keep(rolled("12564"), [0], "5233")
    assert (state.turn.roll, state.turn.aside, state.turn.points) == ((5, 2, 3, 3), ((1,),), 100)


def test_dice_from_different_rolls_do_not_combine():
    assert keep(keep(rolled("11346"), [0, 1], "123"), [0], "52").turn.points == 300


def test_a_roll_with_nothing_loses_the_turns_points_and_stays_on_show():
    state = keep(rolled("11134", banked=2000), [0, 1, 2], "26")
    assert (state.totals, GAME.turn(state)) == ([2000, 0], 1)
    last = {"seat": 0, "roll": [2, 6], "aside": [[1, 1, 1]], "points": 1000, "banked": False}
    assert GAME.view(state, None)["last"] == last


def test_the_first_bank_needs_1500_and_puts_you_on_the_board():
    state = keep(rolled("22233"), [0, 1, 2, 3, 4], "44416")
    assert offered(state, "bank") == [[0, 1, 2, 3]]
    assert offered(keep(rolled("22233"), [0, 1, 2, 3, 4], "44456"), "bank") == []
    state = make(GAME, state, "bank", dice=[0, 1, 2, 3])
    assert (state.on_board, GAME.turn(state)) == ((0,), 1)
    assert GAME.sheet(state) == [("Turn 1", [1500, ""]), ("Total", [1500, 0])]


def test_later_banks_need_250():
    assert offered(rolled("11536", banked=1500), "bank") == [[0, 1, 2]]


@pytest.mark.parametrize("dice", ["12345", "22233", "44415", "66661", "55555"])
def test_five_that_score_in_one_roll_must_all_be_taken_and_rolled_again(dice):
    state = rolled(dice, banked=9900)
    assert (offered(state, "keep"), offered(state, "bank")) == ([[0, 1, 2, 3, 4]], [])
    turn = keep(state, [0, 1, 2, 3, 4], "12246").turn
    assert (turn.roll, turn.aside) == ((1, 2, 2, 4, 6), ())


def test_five_alike_are_four_and_a_spare():
    assert {len(pick) for pick in offered(rolled("33333"), "keep")} == {3, 4}
    assert make(GAME, rolled("33333"), "bank", dice=[0, 1, 2, 3]).totals == [3000, 0]


def test_five_set_aside_over_several_rolls_may_be_banked_or_rolled_again():
    state = keep(rolled("44423", banked=1500), [0, 1, 2], "15")
    assert make(GAME, state, "bank", dice=[0, 1]).totals == [2050, 0]
    turn = keep(state, [0, 1], "12246").turn
    assert (turn.roll, turn.points) == ((1, 2, 2, 4, 6), 550)


@pytest.mark.parametrize(
    ("dice", "places", "then"),
    [("11113", [0, 1, 2, 3], "2"), ("22223", [0, 1, 2, 3], "2"), ("23456", [0, 1, 2, 3, 4], "22346")],
)
def test_on_the_board_holds_after_crapping_out_but_not_in_the_original(dice, places, then):
    state = keep(rolled(dice), places, then)
    assert (state.on_board, state.totals, GAME.turn(state)) == ((0,), [0, 0], 1)
    assert keep(rolled(dice, game=ORIGINAL), places, then, ORIGINAL).on_board == ()


def test_four_alike_that_are_broken_up_put_nobody_on_the_board():
    assert keep(rolled("22223"), [0, 1, 2], "13").on_board == ()


def test_the_first_to_bank_10000_wins_at_once():
    state = rolled("33312", banked=9600)
    assert GAME.turn(make(GAME, state, "bank", dice=[0, 1, 2])) == 1
    state = make(GAME, state, "bank", dice=[0, 1, 2, 3])
    assert (GAME.turn(state), GAME.winners(state)) == (None, (0,))


@pytest.mark.parametrize(
    ("dice", "banked", "choice"),
    [
        ("15236", 2000, ("keep", [0])),
        ("66623", 2000, ("bank", [0, 1, 2])),
        ("66623", 0, ("keep", [0, 1, 2])),
        ("11523", 9750, ("bank", [0, 1, 2])),
    ],
)
def test_the_bot_rolls_on_with_little_to_lose_and_banks_a_good_turn_or_a_win(dice, banked, choice):
    state = rolled(dice, banked=banked)
    move = GAME.bot(GAME.view(state, 0), 0, GAME.moves(state, 0))
    assert (move.type, move.details["dice"]) == choice


@pytest.mark.parametrize("game", [GAME, ORIGINAL], ids=["default", "original"])
@pytest.mark.parametrize("size", GAME.sizes)
@pytest.mark.parametrize("wild", [0, 0.7])
def test_games_end_with_five_dice_in_play_and_nothing_hidden(game, size, wild):
    for state in states(game, size, size, wild=wild):
        assert len(state.turn.roll) + sum(map(len, state.turn.aside)) == (5 if state.turn.roll else 0)
        assert all(seat in state.on_board for seat, total in enumerate(state.totals) if total)
        assert game.view(state, 0) == game.view(state, None)
    assert all(bank == 0 or bank >= 250 for banks in state.banks for bank in banks)
    assert len(game.winners(state)) == 1
    assert json.loads(json.dumps(game.view(state, 0))) == game.view(state, 0)
