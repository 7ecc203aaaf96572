import base64
from contextlib import suppress
from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots import careful
from tests.variants.boards import ROLLS, after, game, positions
from variants import notation, position_id, registry
from variants.board import BAR, START, Board, Roll
from variants.faults import Fault, IllegalPlay
from variants.plays import Fork, regular_plays, without

SLUGS = list(registry.installed())


def every_way(board, dice):
    """Each order of steps that can go no further, found the slow and obvious way."""
    steps = [step for die in set(dice) for step in board.steps(die)]
    for step in steps:
        for rest in every_way(board.after(step), without(dice, step.die)):
            yield (step, *rest)
    if not steps:
        yield ()


def paths(fork):
    return {(step, *rest) for step, following in fork.branches.items() for rest in paths(following)} or {()}


@settings(max_examples=500)
@given(position=positions(), roll=ROLLS)
def test_the_list_the_graph_and_the_rule_as_written_agree(position, roll):
    def dice_used(steps):
        return len(roll.dice) if reduce(Board.after, steps, position).all_off else len(steps)

    ways = list(every_way(position, roll.dice))
    most = max(map(dice_used, ways))
    legal = {steps for steps in ways if dice_used(steps) == most}
    if most == 1:
        legal = {steps for steps in legal if steps[0].die == max(each[0].die for each in legal)}
    start = regular_plays(position, roll)
    assert paths(start) == legal
    assert start.plays() == Fork.plays(start)


@pytest.mark.parametrize("slug", SLUGS)
@settings(max_examples=60)
@given(position=positions(), roll=ROLLS)
def test_a_variants_plays_are_some_of_the_regular_ones_and_read_back(slug, position, roll):
    thrown = game(slug, position).rolled(roll)
    plays = thrown.legal.plays()
    assert plays
    assert {play.board for play in plays} <= {play.board for play in regular_plays(position, roll).plays()}
    for play in plays[:10] if thrown.awaits_play else []:
        assert thrown.read(notation.write(play.steps)).board == play.board


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.parametrize("seed", range(3))
def test_games_end_and_checkers_are_conserved(slug, seed):
    random, current = Random(seed), game(slug)
    size = len(current.state)
    for _ in range(3000):
        current = current.rolled(Roll(random.randint(1, 6), random.randint(1, 6)))
        if current.choice_due:
            current = current.chosen(random.choice(current.choices))
        if not current.result:
            current = current.played(careful.pick(current, random))
        mine, theirs = current.board
        assert (sum(mine), sum(theirs), len(current.state)) == (15, 15, size)
        assert min(*mine, *theirs) >= 0
        assert not any(mine[point] and theirs[BAR - point] for point in range(1, BAR))
        if current.result:
            return
    pytest.fail("The game went on and on.")


@given(positions())
def test_position_ids_round_trip(position):
    assert position_id.decode(position_id.encode(position)) == position


def test_position_ids_are_gnu_backgammons():
    assert position_id.encode(START) == "4HPwATDgc/ABMA"
    assert position_id.encode(after(game("regular"), "31: 8/5 6/5").board) == "sGfwATDgc/ABMA"


@given(positions())
def test_an_id_with_any_one_bit_changed_is_refused_or_names_exactly_that_position(position):
    bits = int.from_bytes(base64.b64decode(position_id.encode(position) + "=="))
    decoded = 0
    for bit in range(80):
        text = base64.b64encode((bits ^ 1 << bit).to_bytes(10)).decode()[:14]
        with suppress(Fault):
            assert position_id.encode(position_id.decode(text)) == text
            decoded += 1
    assert 0 < decoded < 80


_LEGS = st.lists(st.tuples(st.integers(0, 25), st.integers(-1, 12)), max_size=5).map(
    lambda legs: " ".join(f"{source}/{max(0, source - length)}" for source, length in legs)
)


@settings(max_examples=500)
@given(positions(), ROLLS, st.sampled_from(["regular", "last-man", "high-low"]), _LEGS | st.text(max_size=30))
def test_any_text_is_a_legal_play_or_is_refused(position, roll, slug, text):
    thrown = game(slug, position).rolled(roll)
    with suppress(IllegalPlay):
        assert thrown.read(text).board in {play.board for play in thrown.legal.plays()}
