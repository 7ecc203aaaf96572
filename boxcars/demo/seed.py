"""The demo's league. Its past events are really played, move by move, through the actions."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from tzlocal import get_localzone_name

from bots import careful
from bots.levels import Level
from league.events import entries, lifecycle, scheduling
from league.events.settle import settle
from league.members import joining
from league.models import Event, League, Player
from matches import actions
from matches.actions import Action
from matches.models import Match
from matches.state import Kind
from matches.terms import agree

SLUG = "demo"
ADMIN = "admin"
PLAYERS = ["ann", "bob", "cleo", "dev", "edith", "femi"]
# Short games, so that the demo starts quickly.
_PAST = [
    ("No Hit Night", "no-hit", "knockout", 6),
    ("Crazy 8's Cup", "crazy-eights", "consolation", 4),
    ("Friday Craps", "craps", "double-elimination", 5),
    ("Craps for All", "craps", "round-robin", 4),
    ("Swiss Craps", "craps", "swiss", 6),
]


@transaction.atomic
def fill() -> None:
    random, now = Random(), timezone.now()
    admin = Player.objects.create_superuser(ADMIN, display_name="Admin")
    players = [Player.objects.create_user(name, display_name=name.title()) for name in PLAYERS]
    league = joining.found_league(
        admin, name="Demo League", slug=SLUG, time_zone=get_localzone_name() or "UTC"
    )
    for weeks, (name, variant, format, size) in enumerate(_PAST, -len(_PAST)):
        event = _schedule(league, admin, name, variant, now + timedelta(weeks=weeks), format=format)
        for player in random.sample(players, size):
            entries.enter(event, admin, player)
        _play_out(event, admin, random)
    upcoming = _schedule(league, admin, "Go Fish with the Bots", "go-fish", now + timedelta(hours=1))
    for level, count in zip(Level, (3, 2, 2), strict=True):
        entries.enter_bots(upcoming, admin, count, level)


def _schedule(
    league: League, admin: Player, name: str, variant: str, start: datetime, **details: Any
) -> Event:
    announced = start - timedelta(hours=1)
    return scheduling.schedule(
        league, admin, agree(variant), name=name, starts_at=start, now=announced, **details
    )


def _play_out(event: Event, admin: Player, random: Random) -> None:
    now = event.starts_at
    lifecycle.start(event, admin, now=now)
    while match := Match.objects.open().filter(slot__event=event).first():
        for player_id in match.player_ids:
            match = actions.act(match.pk, player_id, Action("ready", Kind.READY), now=now)
        while (turn := match.state.play.turn) is not None:
            now += timedelta(seconds=random.uniform(2, 9))
            kind, data = careful.decide(match.state.play, random)
            match = actions.act(
                match.pk, match.player_ids[turn], Action(str(match.seq), kind, match.seq, data), now=now
            )
        settle(event, now=now)
