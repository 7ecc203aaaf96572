"""Taking a bot's turn."""

import logging
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db.models import Q

from bots import careful, trained
from bots.levels import Level
from bots.models import Bot
from bots.thinking.mind import Mind
from live import prepared
from matches import actions
from matches.actions import Action
from matches.models import Match
from matches.state import Kind
from plumbing import failures
from plumbing.refusals import Refusal

logger = logging.getLogger(__name__)
OVERDUE = timedelta(seconds=2)


def awaited_bot(match: Match) -> int | None:
    """The id of a bot for which the match is waiting."""
    state = match.state
    if state.over or state.holds or match.plugin.missing:
        return None
    seats = [state.play.turn] if state.begun else [seat for seat in (0, 1) if not state.seeds[seat]]
    awaited = (match.players[seat] for seat in seats if seat is not None)
    return next((each.pk for each in awaited if _is_bot(each)), None)


def is_between_bots(match: Match) -> bool:
    return all(map(_is_bot, match.players))


def _is_bot(player: Any) -> bool:
    # No bot has a password, which spares people's moves the query.
    return not player.has_usable_password() and bool(_bot(player.pk))


@prepared.Query
def _bot(player_id: int) -> Any:
    return Bot.objects.filter(player=player_id).values_list("player")


def take_turn(match_id: int, seq: int, random: Random) -> None:
    """Act for a bot, unless the match has moved on from `seq`."""
    match = Match.objects.with_players().get(pk=match_id)
    if match.seq != seq or (player_id := awaited_bot(match)) is None:
        return
    kind, data = _decide(match, player_id, random) if match.state.begun else (Kind.READY, {})
    try:
        actions.act(match_id, player_id, Action(f"bot-{seq}", kind, seq, data))
    except Refusal as refusal:
        if refusal.code not in ("stale", "match-over", "paused"):  # something else came first.
            raise


def _decide(match: Match, player_id: int, random: Random) -> tuple[Kind, dict[str, Any]]:
    try:
        level = Level(Bot.objects.get(player=player_id).level)
        return Mind(level, trained.judge_for(match.plugin), random).decide(match.state.play)
    except failures.PASSING:
        raise  # The sweep will ask again.
    except Exception:
        logger.exception("A bot could not decide in match %s, and acts as the careful one", match.pk)
        return careful.decide(match.state.play, random)


def overdue(now: datetime) -> list[Match]:
    """Matches whose bot was never told of its turn, as happens across a restart."""
    first, second = Q(first__bot__isnull=False), Q(second__bot__isnull=False)
    owed = Match.objects.open().filter(first & ~Q(turn=1) | second & ~Q(turn=0), changed_at__lt=now - OVERDUE)
    return [match for match in owed.with_players() if awaited_bot(match)]
