"""Telling players of an activity in an event: on whatever page they have open, and by mail."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.conf import settings
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from league.activity import wording
from league.delivery import inbox, mail
from league.models import Activity, Event, League, Note, Player

LIFE = timedelta(days=3)
News = Sequence[tuple[Activity, Player]]


def tell(
    activity: Activity,
    players: Iterable[Player],
    *,
    url: str = "",
    by_mail: bool = True,
    life: timedelta = LIFE,
) -> None:
    """It replaces whatever they were last told that leads to the same page."""
    _tell([(activity, player) for player in players], url, by_mail, life)


def tell_each(activities: Iterable[Activity]) -> None:
    """Each to the player whom it is about."""
    _tell([(activity, activity.first) for activity in activities if activity.first], "", True, LIFE)


def write_to(activity: Activity, players: Iterable[Player], url: str) -> None:
    """By mail alone."""
    _mail([(activity, player) for player in players], url)


def take_back(event: Event, **which: object) -> None:
    """Remove the notes about the event, or those of one `player` or `url`."""
    _remove(Note.objects.filter(event=event, **which))


def forget(player: Player, league: League) -> None:
    _remove(player.notes.filter(event__league=league))


def forget_all_of(player: Player) -> None:
    """Their own, and those of others that name them."""
    _remove(Note.objects.filter(Q(player=player) | Q(activity__first=player) | Q(activity__second=player)))


def dismiss(player: Player, note_id: int) -> None:
    _remove(player.notes.filter(pk=note_id))


def _tell(news: News, url: str, by_mail: bool, life: timedelta) -> None:
    if not (news := [(activity, player) for activity, player in news if player.is_active]):
        return
    event, players, expires = news[0][0].event, [player.pk for _, player in news], timezone.now() + life
    assert event
    where = {"event": event, "url": url or event.get_absolute_url()}
    Note.objects.filter(player__in=players, **where).delete()
    Note.objects.bulk_create(
        Note(player=player, activity=about, text=wording.news(about, player)[:400], expires=expires, **where)
        for about, player in news
    )
    inbox.refresh(players)
    if by_mail:
        _mail(news, url or event.get_absolute_url())


def _mail(news: News, url: str) -> None:
    if news and mail.is_set_up():
        settings_page = f"{settings.BOXCARS_URL}{reverse('account')}"
        footer = f"This is from {news[0][0].league}. Switch these mails off at {settings_page}"
        mail.queue(
            mail.letter(about, player.email, url, player, footer)
            for about, player in news
            if player.wants_mail
        )


def _remove(notes: QuerySet[Note]) -> None:
    if players := list(notes.values_list("player", flat=True)):
        notes.delete()
        inbox.refresh(players)
