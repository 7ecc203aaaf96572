"""Lounge games played without a server."""

import json
from random import Random

import cattrs

from lounge.games.dealer import Dealer
from lounge.games.game import Move

MOST_MOVES = 20_000


def seeded(seed):
    random = Random(seed)
    return Dealer(lambda limits: tuple(map(random.randrange, limits)))


def loaded(*rolls):
    """A dealer whose dice fall as written, such as "11532". Lots go to seat 0; shuffles change nothing."""
    left = list(rolls)

    def draw(limits):
        if not (left and list(limits) == [6] * len(left[0])):
            return (0,) * len(limits)
        return tuple(int(face) - 1 for face in left.pop(0))

    return Dealer(draw)


def make(game, state, type, dealer=None, *, seat=None, **details):
    """The state after a move, which must be legal."""
    seat, move = game.turn(state) if seat is None else seat, Move(type, details)
    assert move in game.moves(state, seat)
    return game.apply(state, seat, move, dealer or loaded())


def states(game, size, seed, *, wild=0.0):
    """Each state of a game between bots, to its end. A `wild` share of the moves are anyone's, at random."""
    dealer, random = seeded(seed), Random(seed)
    state = game.start(size, dealer)
    for number in range(MOST_MOVES):
        yield state
        if number % 25 == 0:
            assert (
                cattrs.structure(json.loads(json.dumps(cattrs.unstructure(state))), game.state_type) == state
            )
        if (seat := game.turn(state)) is None:
            assert game.winners(state)
            assert not any(game.moves(state, each) for each in range(size))
            assert all(len(row.cells) == size for row in game.sheet(state))
            return
        if random.random() < wild:
            seat, move = random.choice(
                [(each, move) for each in range(size) for move in game.moves(state, each)]
            )
        else:
            move = game.bot(game.view(state, seat), seat, moves := game.moves(state, seat))
            assert move in moves
        state = game.apply(state, seat, move, dealer)
    raise AssertionError("The game did not end.")
