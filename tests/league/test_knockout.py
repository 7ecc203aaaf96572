from hypothesis import given
from hypothesis import strategies as st

from league.formats.format import Loser, Seed, Winner
from league.formats.knockout import Knockout
from league.formats.results import Spot
from league.formats.trees import seed_order


def test_eight_seeds_meet_in_the_classic_order():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]


@given(st.integers(2, 1024))
def test_byes_go_to_the_top_seeds_and_never_meet(count):
    drawn = Knockout(count, 1).draw()
    first_round = [[seed.number for seed in each.sources if seed] for each in drawn if each.spot.round == 0]
    assert sorted(seed for pair in first_round for seed in pair) == list(range(1, count + 1))
    assert all(first_round)
    byes = sorted(pair[0] for pair in first_round if len(pair) == 1)
    assert byes == list(range(1, len(byes) + 1))
    assert len(drawn) == count + len(byes) - 1


@given(st.integers(2, 200), st.booleans())
def test_a_slot_comes_after_its_feeders_and_no_player_is_sent_two_ways(count, third_place):
    drawn, used = set(), set()
    for pairing in Knockout(count, 1, third_place=third_place).draw():
        for source in filter(None, pairing.sources):
            assert source not in used
            assert isinstance(source, Seed) or source.of in drawn
            used.add(source)
        drawn.add(pairing.spot)


def test_the_match_for_third_place_is_played_like_a_semi_final():
    *_, final, third = Knockout(8, 3, [7, 5], third_place=True).draw()
    semis = Spot("main", 1, 0), Spot("main", 1, 1)
    assert (final.sources, final.length) == (tuple(map(Winner, semis)), 7)
    assert (third.sources, third.length) == (tuple(map(Loser, semis)), 5)
