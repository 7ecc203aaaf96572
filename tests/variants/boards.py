"""Positions and games written as a player would say them."""

from hypothesis import strategies as st

from variants import notation, registry
from variants.board import BAR, START, Board, Roll, side
from variants.game import Game

FAR_AWAY = {1: 15}
ROLLS = st.builds(Roll, st.integers(1, 6), st.integers(1, 6))


def board(mine, theirs=FAR_AWAY):
    """`theirs` is numbered from the other player's side."""
    return Board(side(mine), side(theirs))


def game(slug, position=START, **options):
    return Game.new(registry.load(slug, options), position)


def rolled(game, roll, opening=False):
    return game.rolled(Roll(*map(int, roll)), opening=opening)


def after(game, *turns):
    """Each turn is "31: 8/5 6/5", or just the roll for the last."""
    for turn in turns:
        roll, colon, play = turn.partition(":")
        game = rolled(game, roll)
        if colon:
            game = game.played(game.read(play))
    return game


def plays(game, roll):
    return sorted(notation.write(play.steps) for play in rolled(game, roll).legal.plays())


def ending(game):
    return game.result and (game.result.winner, game.result.reason, game.result.points)


@st.composite
def positions(draw):
    """Any possible position, with many that are on the bar or bearing off."""
    mine = draw(st.lists(st.integers(1, draw(st.sampled_from([6, 9, BAR]))), min_size=1, max_size=15))
    free = [point for point in range(1, BAR + 1) if BAR - point not in mine]
    stacks = draw(st.lists(st.tuples(st.sampled_from(free), st.integers(1, 2)), min_size=1, max_size=5))
    theirs = [point for point, height in stacks for _ in range(height)]
    return board({p: mine.count(p) for p in mine}, {p: theirs.count(p) for p in theirs})
