"""The stored tables: what an event earns each player, and the sums by season and variant."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import product

from django.db.models import F, QuerySet, Window
from django.db.models.functions import Rank

from league.models import Entry, Event, League, Season, Slot, Standing
from live.refusals import Refusal
from variants import registry

WIN_POINTS = 1
TITLE_POINTS = 3
_ORDER = ("-points", "-titles", "-wins")


def table(league: League, season: str = "", variant: str = "") -> QuerySet[Standing]:
    """The lines in order, each with its `rank`. Players level on points, titles and wins share one."""
    found = league.seasons.filter(slug=season).first() if season else None
    if season and not found:
        slugs = ", ".join(league.seasons.values_list("slug", flat=True)) or "none"
        raise Refusal("not-found", f"This league has no such season. Its seasons: {slugs}.", status=404)
    lines = league.standings.filter(season=found, variant=variant)
    if variant and variant not in registry.installed() and not lines.exists():
        raise Refusal.invalid(
            {"variant": [f"No such variant. These exist: {', '.join(registry.installed())}."]}
        )
    ranked = lines.annotate(rank=Window(Rank(), order_by=_ORDER)).select_related("member__player")
    return ranked.order_by(*_ORDER, "member__player__username")


def tally(event: Event, slots: Iterable[Slot]) -> list[int]:
    """Make each entry's points, wins and losses agree with the bracket. Returns whose changed."""
    wins, losses, byes = Counter[int | None](), Counter[int | None](), Counter[int | None]()
    for slot in slots:
        if slot.outcome == Slot.Outcome.BYE:
            byes[slot.winner_id] += 1
        elif slot.decided:
            wins[slot.winner_id] += 1
            losses.update(pk for pk in slot.player_ids if pk != slot.winner_id)
    changed = []
    for entry in event.entries.all():
        pk = entry.player_id
        # A bye earns its point only once its holder has won a match.
        points = WIN_POINTS * (wins[pk] and wins[pk] + byes[pk]) + TITLE_POINTS * (pk == event.champion_id)
        if (entry.points, entry.wins, entry.losses) != (points, wins[pk], losses[pk]):
            entry.points, entry.wins, entry.losses = points, wins[pk], losses[pk]
            changed.append(entry)
    Entry.objects.bulk_update(changed, ["points", "wins", "losses"])
    return [entry.player_id for entry in changed]


def recount(league: League, player_ids: Collection[int] | None = None) -> None:
    """Add up these players' entries, or everyone's, into every table. The caller holds the league's lock."""
    members = league.members.all() if player_ids is None else league.members.filter(player__in=player_ids)
    member_ids = dict(members.values_list("player", "pk"))
    seasons = list(league.seasons.all())
    entries = Entry.objects.filter(
        event__league=league, event__status__in=Event.DRAWN, player__in=members.values("player")
    ).annotate(variant=F("event__variant"), start=F("event__starts_at"), champion=F("event__champion"))
    lines: dict[tuple[int, Season | None, str], Standing] = {}
    for entry in entries:
        day = entry.start.astimezone(league.zone).date()
        during = [season for season in seasons if season.starts_on <= day <= season.ends_on]
        for key in product([member_ids[entry.player_id]], [None, *during], ["", entry.variant]):
            if key not in lines:
                lines[key] = Standing(league=league, member_id=key[0], season=key[1], variant=key[2])
            lines[key].points += entry.points
            lines[key].wins += entry.wins
            lines[key].losses += entry.losses
            lines[key].titles += entry.champion == entry.player_id
    Standing.objects.filter(member__in=members).delete()
    Standing.objects.bulk_create(lines.values())
