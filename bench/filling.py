"""Fill an empty database with matches under way, and write down who holds the seats.

Twenty are really played to the wanted move. The others are copies of those, with dice of their own.
"""

import json
import sys
from copy import copy
from datetime import timedelta
from random import Random
from typing import Any

import django

django.setup()

from django.conf import settings  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402
from knox.models import AuthToken  # noqa: E402

from league.events import entries, scheduling  # noqa: E402
from league.members import joining  # noqa: E402
from league.models import Entry, Fixture, Membership, Player  # noqa: E402
from live import dice  # noqa: E402
from matches import actions  # noqa: E402
from matches.actions import Action  # noqa: E402
from matches.models import LogEntry, Match  # noqa: E402
from matches.state import Kind  # noqa: E402
from matches.terms import agree  # noqa: E402
from variants import notation  # noqa: E402

ORIGINALS = 20
TERMS = agree("regular", length=25, cube=False)
"""With no cube, every action is a play and brings the next roll: the dearest kind."""


def _played(first: Player, second: Player, moves: int, random: Random) -> Match:
    match = actions.open_match(first, second, TERMS)
    Match.objects.filter(pk=match.pk).update(secret=random.randbytes(32).hex())
    for player in (first, second):
        match = actions.act(match.pk, player.pk, Action("ready", Kind.READY, data={"seed": "bench"}))
    for move in range(moves):
        play = notation.write(random.choice(match.state.play.game.legal.plays()).steps)
        match = actions.act(
            match.pk, match.player_ids[match.turn], Action(str(move), Kind.PLAY, match.seq, {"play": play})
        )
    return match


def _copy(original: Match, log: list[LogEntry], first: Player, second: Player) -> Match:
    match = copy(original)
    match.pk, match.first, match.second, match.secret = None, first, second, dice.new_secret()
    match.save()
    for entry in log:
        entry.pk, entry.match = None, match
    LogEntry.objects.bulk_create(log)
    return match


def _events(admin: Player) -> dict[str, int]:
    """One of 1,024 players and one of bots, each in a league of its own and not yet started."""
    later, made = timezone.now() + timedelta(days=1), {}
    for slug in ("big", "bots"):
        league = joining.found_league(admin, name=slug, slug=slug)
        made[slug] = scheduling.schedule(league, admin, agree("regular"), name="Open", starts_at=later)
    entries.enter_bots(made["bots"], admin, 64)
    players = Player.objects.bulk_create(Player(username=f"entrant{n}") for n in range(1024))
    Membership.objects.bulk_create(Membership(league=made["big"].league, player=each) for each in players)
    Entry.objects.bulk_create(Entry(event=made["big"], player=each) for each in players)
    return {slug: event.pk for slug, event in made.items()}


def token(player: Player) -> str:
    return AuthToken.objects.create(player)[1]


def fill(count: int, moves: int, events: int) -> dict[str, Any]:
    random = Random(1)
    players = Player.objects.bulk_create(Player(username=f"player{n}") for n in range(2 * count))
    pairs = list(zip(players[::2], players[1::2], strict=True))
    matches = [_played(*pair, moves, random) for pair in pairs[:ORIGINALS]]
    logs = [list(match.log.order_by("seq")) for match in matches]
    matches += [
        _copy(matches[n % ORIGINALS], logs[n % ORIGINALS], *pair) for n, pair in enumerate(pairs[ORIGINALS:])
    ]
    Fixture.objects.bulk_create(Fixture(match=match) for match in matches)
    admin = Player.objects.create_superuser("admin", password="the admin's password")
    return {
        "tables": [(match.pk, [token(player) for player in match.players]) for match in matches],
        "admin": token(admin),
        **(_events(admin) if events else {}),
    }


if __name__ == "__main__":
    call_command("migrate", verbosity=0, skip_checks=True)
    with transaction.atomic():
        filled = fill(*map(int, sys.argv[1:]))
        transaction.get_connection().run_on_commit.clear()  # Nobody is listening yet.
    (settings.DATA_DIR / "seats.json").write_text(json.dumps(filled))
