"""Taking a bot's turn."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db.models import Q

from bots import trained
from bots.levels import Level, Mind
from bots.models import Bot
from live import prepared
from live.refusals import Refusal
from matches import actions
from matches.actions import Action
from matches.models import Match
from matches.state import Kind

OVERDUE = timedelta(seconds=2)


def awaited_bot(match: Match) -> int | None:
    """The id of a bot for which the match is waiting."""
    state = match.state
    if state.over or state.holds or match.plugin.missing:
        return None
    seats = [state.play.turn] if state.begun else [seat for seat in (0, 1) if not state.seeds[seat]]
    awaited = (match.players[seat] for seat in seats if seat is not None)
    # No bot has a password, which spares people's moves the query.
    return next((each.pk for each in awaited if not each.has_usable_password() and _bot(each.pk)), None)


@prepared.Query
def _bot(player_id: int) -> Any:
    return Bot.objects.filter(player=player_id).values_list("player")


def take_turn(match_id: int, seq: int, random: Random) -> None:
    """Act for a bot, unless the match has moved on from `seq`."""
    match = Match.objects.with_players().get(pk=match_id)
    if match.seq != seq or (player_id := awaited_bot(match)) is None:
        return
    mind = Mind(Level(Bot.objects.get(player=player_id).level), trained.judge_for(match.plugin), random)
    kind, data = mind.decide(match.state.play) if match.state.begun else (Kind.READY, {})
    try:
        actions.act(match_id, player_id, Action(f"bot-{seq}", kind, seq, data))
    except Refusal as refusal:
        if refusal.code not in ("stale", "match-over", "paused"):  # something else came first.
            raise


def overdue(now: datetime) -> list[Match]:
    """Matches whose bot was never told of its turn, as happens across a restart."""
    first, second = Q(first__bot__isnull=False), Q(second__bot__isnull=False)
    owed = Match.objects.open().filter(first & ~Q(turn=1) | second & ~Q(turn=0), changed_at__lt=now - OVERDUE)
    return [match for match in owed.with_players() if awaited_bot(match)]
