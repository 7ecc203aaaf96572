"""Matches that begin from a given position."""

from dataclasses import replace

from matches import actions, storage
from matches.state import MatchState
from matches.terms import agree
from tests.scripts import NOON, Script
from tests.variants.boards import board
from variants import registry
from variants.game import Game
from variants.match import MatchPlay

SURE_THING = board({6: 1, 5: 1}, {6: 3, 5: 3})
"""The mover all but can't lose this race, and can't win a gammon."""


def from_position(first, second, position, rolls, variant="regular", length=1, **fields):
    """`first` is about to roll, and both are ready."""
    plugin = registry.load(variant)
    play = replace(MatchPlay.new(plugin, length), game=Game.new(plugin, position), opened=True, **fields)
    terms, start = agree(variant, length=length, clock=False), storage.dump(MatchState(play, None))
    return Script(actions.open_match(first, second, terms, start=start, now=NOON), rolls).begin()
