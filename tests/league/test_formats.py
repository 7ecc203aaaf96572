"""The formats by themselves, with no database."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from league import formats
from league.formats import matching
from league.formats.format import Seed, Winner
from league.formats.results import Entrant, KnownResults, Result, Spot


def seeds(pairing):
    return tuple(source and source.number for source in pairing.sources)


def field(size, out=()):
    return [Entrant(seed, seed, seed in out) for seed in range(1, size + 1)]


def played(*meetings):
    """Each is a winner, a loser and perhaps their score."""
    return [
        Result(Spot("main", row, 0), (winner, loser), True, winner, True, score=tuple(score) or None)
        for row, (winner, loser, *score) in enumerate(meetings)
    ]


@pytest.mark.parametrize(("size", "first_rematch"), [(4, 1), (8, 2), (16, 3), (32, 4), (64, 6), (1024, 12)])
def test_losers_drop_so_that_no_rematch_comes_before_it_must(size, first_rematch):
    """Two who have met are told apart by the round that each dropped in, so each needs a part of its own."""
    could_hold, earliest = {}, []
    for pairing in formats.shape("double-elimination", size, 1).draw():
        if pairing.spot.section == "losers":
            sides = [
                could_hold[each.of] if isinstance(each, Winner) else {each.of} for each in pairing.sources
            ]
            could_hold[pairing.spot] = sides[0] | sides[1]
            pairs = (sorted((a, b)) for a in sides[0] for b in sides[1])
            if any(a.round < b.round and a.row >> b.round - a.round == b.row for a, b in pairs):
                earliest.append(pairing.spot.round)
    rounds = size.bit_length() - 1
    must = next(n for n in range(2 * rounds) if (n + 1) // 2 + 1 > 2 ** (rounds - 2 - n // 2))
    assert min(earliest) == must == first_rematch


@pytest.mark.parametrize("size", range(3, 33))
def test_in_a_round_robin_each_two_meet_once_a_cycle_and_nobody_twice_in_a_round(size):
    drawn = formats.shape("round-robin", size, 1, options={"cycles": 2}).draw()
    assert Counter(map(seeds, drawn)) == dict.fromkeys(combinations(range(1, size + 1), 2), 2)
    assert max(Counter((each.spot.round, seed) for each in drawn for seed in seeds(each)).values()) == 1


@pytest.mark.parametrize(
    ("size", "most", "sizes"),
    [(10, 4, [4, 3, 3]), (5, 3, [5]), (7, 3, [4, 3]), (33, 32, [17, 16]), (8, 8, [8])],
)
def test_divisions_are_as_equal_as_can_be_and_never_under_three(size, most, sizes):
    divisions = formats.shape("round-robin", size, 1, options={"division_size": most}).divisions
    assert [len(each) for each in divisions.values()] == sizes
    assert [seed for each in divisions.values() for seed in each] == list(range(1, size + 1))


def test_a_round_robins_ties_go_by_who_beat_whom_and_then_by_capped_points():
    shape = formats.shape("round-robin", 4, 3)
    two_pairs = played((2, 1), (1, 3, 3, 0), (1, 4, 3, 0), (2, 3), (4, 2), (3, 4))
    assert shape.places(KnownResults(two_pairs, field(4)), []) == {2: 1, 1: 2, 3: 3, 4: 4}
    circle = played((1, 2), (1, 3), (1, 4), (2, 3, 8, 1), (3, 4, 3, 0), (4, 2, 3, 2))
    assert shape.places(KnownResults(circle, field(4)), []) == {1: 1, 2: 2, 3: 2, 4: 4}


def test_the_best_of_a_division_change_places_with_the_worst_above():
    shape = formats.shape("round-robin", 7, 1, options={"division_size": 4, "promote": 2})
    results = [Result(each.spot, seeds(each), True, max(seeds(each)), True) for each in shape.draw()]
    assert shape.carried_over(KnownResults(results, field(7))) == [4, 3, 2, 7, 1, 6, 5]


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", [4, 6, 8, 10])
def test_a_swiss_round_is_as_good_as_the_best_of_all_pairings(size):
    for number in range(12):
        random, wins, met = Random(number), dict.fromkeys(range(1, size + 1), 0), Counter()

        def faults(pairs, wins=wins, met=met):
            return sum(met[frozenset(pair)] for pair in pairs), sum(
                (wins[a] - wins[b]) ** 2 for a, b in pairs
            )

        for _ in range(size - 1):
            pairs = matching.pairs(wins, met)
            assert sorted(seed for pair in pairs for seed in pair) == list(wins)
            assert faults(pairs) == min(map(faults, every_pairing(list(wins))))
            for pair in pairs:
                met[frozenset(pair)] += 1
                wins[random.choice(pair)] += 1


def test_the_top_half_of_a_record_meets_its_bottom_half_even_around_a_rematch():
    level = dict.fromkeys(range(1, 9), 0)
    assert matching.pairs(level, {}) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    assert matching.pairs(level, {frozenset((1, 5)): 1}) == [(1, 6), (2, 5), (3, 7), (4, 8)]


def test_a_swiss_bye_goes_to_the_lowest_placed_who_has_had_none_and_then_round_again():
    shape, results, byes = formats.shape("swiss", 9, 1, options={"rounds": 8}), [], []
    for _ in range(7):
        *_, bye = drawn = shape.pair(KnownResults(results, field(9, out=range(6, 10))))
        results += [Result(each.spot, seeds(each), True, min(filter(None, seeds(each)))) for each in drawn]
        byes.append(bye.sources)
    assert byes[:2] == [(Seed(5), None), (Seed(4), None)]
    assert (len(set(byes[:5])), len(set(byes[5:]))) == (5, 2)
