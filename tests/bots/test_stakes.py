import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.learning.outlook import flipped
from bots.thinking.stakes import Stakes

REGULAR = (0.74, 0.25, 0.01, 0)
NO_GAMMONS = (1, 0, 0, 0)
CENTRED = (True, True)


@pytest.mark.parametrize(
    ("away", "published"),
    [((1, 2), 68), ((1, 3), 75), ((1, 5), 84), ((2, 3), 60), ((2, 4), 67), ((3, 5), 65), ((4, 7), 70)],
)
def test_the_table_agrees_with_those_published_for_regular_backgammon(away, published):
    crawford = 1 in away
    stakes = Stakes(REGULAR, True, away, access=(not crawford, not crawford))
    assert 100 * stakes.at_start() == pytest.approx(published, abs=2)


def test_without_cube_or_gammons_a_match_is_a_run_of_tosses():
    assert Stakes(NO_GAMMONS, False, (1, 3)).at_start() == pytest.approx(7 / 8)
    assert Stakes(NO_GAMMONS, False, (2, 3)).at_start() == pytest.approx(11 / 16)


def test_a_lead_is_worth_nothing_where_every_game_ends_the_match():
    assert Stakes((0, 0, 0, 1), True, (2, 9), access=CENTRED).at_start() == pytest.approx(0.5, abs=0.1)
    assert Stakes((0, 0, 0, 1), False, (2, 9)).at_start() == pytest.approx(0.5)


def test_a_gammon_is_worth_nothing_more_to_a_player_who_needs_one_point():
    worth = Stakes(REGULAR, True, (1, 2)).worth
    assert worth[1] == pytest.approx(worth[0], abs=0.01)
    assert worth[5] < worth[4] - 1


@given(
    st.tuples(st.integers(1, 25), st.integers(1, 25)),
    st.sampled_from(
        [(1, CENTRED), (1, (False, False)), (2, (True, False)), (8, (False, True)), (64, (True, False))]
    ),
    st.lists(st.integers(0, 5), min_size=8, max_size=8).filter(any),
)
def test_both_players_chances_are_chances_and_add_up(away, cube, counts):
    stakes, outlook = Stakes(REGULAR, True, away, *cube), np.array(counts) / sum(counts)
    mine, theirs = stakes.chances(outlook), stakes.flipped().chances(flipped(outlook))
    assert -1e-6 <= mine <= 1 + 1e-6
    assert mine + theirs == pytest.approx(1, abs=1e-5)
