from league.models.attachments import Attachment
from league.models.events import Entry, Event, Series
from league.models.house import HouseVariant
from league.models.leagues import League, Membership, Season
from league.models.news import Act, Mail, Note
from league.models.players import Player
from league.models.slots import Fixture, Ruling, Slot
from league.models.standings import RatingChange, Standing

__all__ = [
    "Act",
    "Attachment",
    "Entry",
    "Event",
    "Fixture",
    "HouseVariant",
    "League",
    "Mail",
    "Membership",
    "Note",
    "Player",
    "RatingChange",
    "Ruling",
    "Season",
    "Series",
    "Slot",
    "Standing",
]
