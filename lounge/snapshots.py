"""A table as one viewer may see it. Nothing else turns a table into JSON."""

from typing import Any

from django.utils import timezone

from live.dice import commitment
from live.uptime import Uptime
from lounge.models import Table, TableEntry
from variants.rule import named

Json = dict[str, Any]
_CLOSED = {
    "empty": "Everyone has left.",
    "expired": "Nobody started the game.",
    "admin": "An admin closed this table.",
    "switched-off": "The league has closed its lounge.",
    "failed": "Something went wrong on the server, and the game could not go on.",
}


def for_seat(table: Table, seat: int | None, uptime: Uptime | None = None) -> Json:
    """None is a spectator's."""
    state, game, allowance = table.state, table.rules, table.allowance
    uptime, started = uptime or table.uptime(timezone.now()), state.play is not None
    sitter = None if seat is None else state.sitters[seat]
    may_move = seat is not None and table.turn is not None and sitter and not sitter.away
    moves = game.moves(state.play, seat) if may_move and seat is not None else []
    return summary(table) | {
        "seq": table.seq,
        "seat": seat,
        "turn": table.turn,
        "view": game.view(state.play, seat) if started else None,
        "moves": [{"type": move.type, **move.details} for move in moves],
        "sheet": [{"label": row.label, "cells": list(row.cells)} for row in game.sheet(state.play)]
        if started
        else [],
        "commitment": commitment(table.secret),
        "seeds": state.seeds,
        "secret": table.secret if table.over else None,
        "deadline": None if allowance is None else uptime.deadline(allowance).isoformat(),
        "now": uptime.now.isoformat(),
    }


def summary(table: Table) -> Json:
    """What a list of tables shows."""
    state, names = table.state, table.names
    winners = table.rules.winners(state.play) if table.over and not state.closed else ()
    return {
        "id": table.pk,
        "league": table.league.slug,
        "game": table.game,
        "options": table.options,
        "size": table.size,
        "turn_limit": table.turn_limit,
        "quick_bots": table.quick_bots,
        "status": table.status,
        "host": table.host,
        "seats": [
            {
                "player": table.people[number].player.get_username() if number in table.people else None,
                "name": names[number],
                "bot": state.play is not None and state.bot_plays(number),
                "away": sitter and sitter.away,
            }
            for number, sitter in enumerate(state.sitters)
        ],
        "winners": list(winners),
        "ending": _ending([names[seat] for seat in winners]) if winners else _CLOSED.get(state.closed),
    }


def entry(made: TableEntry, names: list[str]) -> Json:
    news = [each | {"text": named(each["text"], names)} for each in made.data["news"]]
    return made.describe() | {"news": news}


def _ending(winners: list[str]) -> str:
    *others, last = winners
    return f"{', '.join(others)} and {last} share the win." if others else f"{last} wins."
