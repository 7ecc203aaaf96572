from random import Random

import pytest

from tests.variants.boards import after, board, ending, game, plays
from variants.board import BAR, START, Roll
from variants.plays import Allowed, Fork, regular_plays


def regular(mine, theirs={1: 15}):  # noqa: B006
    return game("regular", board(mine, theirs))


@pytest.mark.parametrize(
    ("roll", "count"), [("21", 15), ("31", 16), ("65", 7), ("66", 11), ("11", 42), ("22", 75)]
)
def test_the_start_has_the_known_number_of_plays(roll, count):
    assert len(plays(game("regular"), roll)) == count


def test_the_bar_comes_first_and_a_closed_board_gives_an_empty_play():
    assert plays(regular({BAR: 1, 13: 1}, {6: 2}), "61") == ["bar/24 13/7", "bar/24 24/18"]
    assert plays(regular({BAR: 1, 13: 1}, dict.fromkeys(range(1, 7), 2)), "61") == [""]


def test_both_dice_must_be_played_if_some_order_allows_it():
    assert plays(regular({24: 1, 3: 1}, {7: 2}), "61") == ["24/23 23/17"]


def test_of_two_dice_that_cannot_both_be_played_the_higher_is():
    assert plays(regular({24: 1}, {8: 2}), "61") == ["24/18"]


def test_a_high_die_bears_off_only_from_the_highest_point():
    assert plays(regular({4: 1, 2: 2}), "66") == ["4/off 2/off 2/off"]
    assert plays(regular({5: 2, 2: 1}, {24: 2, 23: 0}), "44") == [""]


def test_bearing_off_the_last_checker_completes_a_play():
    assert plays(regular({6: 1}, {20: 1}), "61") == ["6/5* 5/off", "6/off"]


@pytest.mark.parametrize(
    ("theirs", "points"),
    [({6: 14}, 1), ({6: 15}, 2), ({6: 14, 18: 1}, 2), ({6: 14, 19: 1}, 3), ({6: 14, BAR: 1}, 3)],
)
def test_a_game_is_worth_a_single_a_gammon_or_a_backgammon(theirs, points):
    assert ending(after(regular({1: 1}, theirs), "21: 1/off")) == (0, "all-off", points)


def test_a_variant_can_neither_invent_a_step_nor_forbid_them_all():
    legal = after(game("regular"), "31").legal
    with pytest.raises(ValueError, match="at least one step"):
        legal.keep(lambda fork, previous: Allowed([], "None."))
    with pytest.raises(KeyError):
        legal.keep(lambda fork, previous: Allowed(fork.board.steps(6), "Sixes."))


@pytest.mark.parametrize("seed", range(12))
def test_the_quick_chart_is_the_one_that_the_graph_gives(seed):
    random, position = Random(seed), START
    while not position.flipped().all_off:
        for roll in (Roll(high, low) for high in range(1, 7) for low in range(1, high + 1)):
            if roll.first > 2 or not roll.is_double or random.random() < 0.2:  # Small doubles are slow.
                assert regular_plays(position, roll).chart() == Fork.chart(regular_plays(position, roll))
        roll = Roll(random.randint(1, 6), random.randint(1, 6))
        position = random.choice(regular_plays(position, roll).plays()).board.flipped()
