"""Telling players something about an event: on whatever page they have open, and by mail."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import dateformat, timezone

from league.delivery import inbox, mail
from league.models import Event, League, Note, Player

LIFE = timedelta(days=3)


def tell(
    players: Iterable[Player],
    event: Event,
    text: str,
    *,
    url: str = "",
    by_mail: bool = True,
    life: timedelta = LIFE,
) -> None:
    """It replaces whatever they were last told that leads to the same page."""
    people, url = [player for player in players if player.is_active], url or event.get_absolute_url()
    Note.objects.filter(event=event, url=url, player__in=people).delete()
    expires = timezone.now() + life
    Note.objects.bulk_create(
        Note(player=each, event=event, text=text, url=url, expires=expires) for each in people
    )
    _refresh([each.pk for each in people])
    if by_mail:
        write_to(people, event, text, url)


def write_to(players: Iterable[Player], event: Event, text: str, url: str) -> None:
    footer = (
        f"This is from {event.league}. Switch these mails off at {settings.BOXCARS_URL}{reverse('account')}"
    )
    mail.queue((player.email for player in players if player.wants_mail), text, text, url, footer)


def take_back(event: Event, **which: object) -> None:
    """Remove the notes about the event, or those of one `player` or `url`."""
    notes = Note.objects.filter(event=event, **which)
    _refresh(list(notes.values_list("player", flat=True)))
    notes.delete()


def forget(player: Player, league: League) -> None:
    player.notes.filter(event__league=league).delete()
    _refresh([player.pk])


def dismiss(player: Player, note_id: int) -> None:
    player.notes.filter(pk=note_id).delete()
    _refresh([player.pk])


def when(event: Event, moment: datetime | None = None) -> str:
    """In the league's time zone; by default, its start."""
    return dateformat.format((moment or event.starts_at).astimezone(event.league.zone), "l j F, H:i T")


def _refresh(player_ids: list[int]) -> None:
    transaction.on_commit(lambda: inbox.refresh(player_ids), robust=True)
