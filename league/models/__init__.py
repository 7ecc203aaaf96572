from league.models.activity import Act, Activity, Note
from league.models.arrangements import Proposal, Report
from league.models.attachments import Attachment
from league.models.deliveries import Delivery, Device, Mail, Webhook
from league.models.events import Entry, Event, Series
from league.models.house import HouseVariant
from league.models.leagues import League, Membership, Season
from league.models.players import Player
from league.models.slots import Fixture, Ruling, Slot
from league.models.standings import RatingChange, Recount, Standing

__all__ = [
    "Act",
    "Activity",
    "Attachment",
    "Delivery",
    "Device",
    "Entry",
    "Event",
    "Fixture",
    "HouseVariant",
    "League",
    "Mail",
    "Membership",
    "Note",
    "Player",
    "Proposal",
    "RatingChange",
    "Recount",
    "Report",
    "Ruling",
    "Season",
    "Series",
    "Slot",
    "Standing",
    "Webhook",
]
