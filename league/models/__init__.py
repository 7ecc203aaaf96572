from league.models.events import Challenge, Entry, Event, Slot
from league.models.leagues import League, Membership, Season
from league.models.players import Player
from league.models.standings import RatingChange, Standing

__all__ = [
    "Challenge",
    "Entry",
    "Event",
    "League",
    "Membership",
    "Player",
    "RatingChange",
    "Season",
    "Slot",
    "Standing",
]
