"""An event's page, and its view for a big screen."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from bots.levels import Level
from league import access, audit
from league.api.events import ReasonSerializer
from league.api.fields import parsed
from league.delivery import mail
from league.events import entries, lifecycle, scheduling
from league.events.bracket import Bracket
from league.models import Entry, Event, Slot
from league.models.events import MOST_ENTRANTS
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, named_player, pressed, whole_number
from plumbing.refusals import Refusal

MOST_BOTS_AT_ONCE = 64
ROUNDS_THAT_FIT = 4
UNPLAYED = (Slot.Outcome.WALKOVER, Slot.Outcome.NOBODY)


def event_page(request: HttpRequest, pk: int) -> HttpResponse:
    event = access.event(request.user, pk)
    league, bracket = event.league, Bracket.of(event)
    entrants = list(event.entries.select_related("player", "player__bot"))
    if event.status == Event.Status.FINISHED:
        entrants.sort(key=lambda entry: (entry.place or len(entrants), -entry.points))
    is_admin = league.is_run_by(request.user)
    absent = league.members.in_good_standing().filter(player__bot=None)
    absent = absent.exclude(player__in=event.entries.values("player"))
    others = list(absent.select_related("player").order_by("player__username")) if is_admin else []
    drawn = (player for slot in bracket.slots for player in (slot.first, slot.second))
    tell_apart(
        [event.champion, *drawn, *(each.player for each in entrants), *(each.player for each in others)]
    )
    mine = [slot for slot in bracket.slots if request.user.pk in slot.player_ids and not slot.decided]
    context = {
        "event": event,
        "entries": entrants,
        "placed": sum(entry.state != Entry.State.WAITING for entry in entrants),
        "my_entry": next((entry for entry in entrants if entry.player_id == request.user.pk), None),
        "my_slot": mine[0] if mine else None,
        "is_admin": is_admin,
        "others": others,
        "levels": list(Level),
        "absent": lifecycle.absentees(event) if is_admin else [],
        "has_bye": bool(bracket.unused_byes()),
        "missed": not mine and _lost_unplayed(bracket, request.user.pk),
        "acts": audit.acts(event)[:50] if is_admin or league.membership(request.user) else None,
        **_drawing(bracket, entrants, request.GET.get("round", "")),
    }
    return render(request, "events/event.html", context)


def _lost_unplayed(bracket: Bracket, player_id: int | None) -> bool:
    """Whether the player's last match went against them with no play, as when they came too late."""
    last = next((slot for slot in reversed(bracket.slots) if player_id in slot.player_ids), None)
    return bool(last and last.outcome in UNPLAYED and last.winner_id != player_id and not last.ruling)


def big_screen(request: HttpRequest, pk: int) -> HttpResponse:
    event = access.event(request.user, pk)
    bracket, entrants = Bracket.of(event), list(event.entries.select_related("player"))
    tell_apart(player for slot in bracket.slots for player in (slot.first, slot.second))
    drawing = _drawing(bracket, entrants, "")
    # A bracket that is still too tall for a wall gives way to the matches that are open.
    crowded = len(drawing["rounds"]) > ROUNDS_THAT_FIT
    open_slots = [
        (name, [(slot, lines) for slot, lines in slots if len(slot.player_ids) == 2 and not slot.decided])
        for name, slots in drawing["rounds"]
    ]
    context = {"event": event, "entries": entrants, "open_slots": open_slots if crowded else None, **drawing}
    address = mail.public_link(request, event.get_absolute_url())
    return render(request, "events/screen.html", context | {"address": address})


def _drawing(bracket: Bracket, entrants: list[Entry], asked: str) -> dict[str, Any]:
    """The rounds to draw. A large bracket starts at the round being played, or the one asked for."""
    count, seeds = len(bracket.rounds), {entry.player_id: entry.seed for entry in entrants}
    current = next((slot.round for slot in bracket.slots if not slot.decided), count)
    first = max(0, min(current, count - ROUNDS_THAT_FIT))
    first = next((number for number in range(count) if asked == str(number + 1)), first)
    third = bracket.third_place
    return {
        "round_names": [bracket.round_name(number) for number in range(count)],
        "first_round": first + 1,
        "rounds": [
            (bracket.round_name(number), [(slot, _lines(slot, seeds)) for slot in bracket.rounds[number]])
            for number in range(first, count)
        ],
        "third_place": third and (third, _lines(third, seeds)),
    }


def _lines(slot: Slot, seeds: dict[int, int | None]) -> list[dict[str, Any]]:
    """The two lines of a slot in the drawn bracket."""
    return [
        {
            "player": player,
            "seed": player and seeds[player.pk],
            "score": score,
            "won": player and player == slot.winner,
        }
        for player, score in zip((slot.first, slot.second), slot.score or (None, None), strict=True)
    ]


def _level(request: HttpRequest) -> Level:
    try:
        return Level(request.POST.get("level", Level.CAREFUL))
    except ValueError:
        raise Refusal("invalid", f"A bot's level is one of: {', '.join(Level)}.") from None


@require_POST
@login_required
def event_button(request: PlayerRequest, pk: int) -> HttpResponse:
    event, actor = access.event(request.user, pk), request.user
    buttons: dict[str, Any] = {
        "enter": lambda: entries.enter(event, actor, named_player(request)),
        "withdraw": lambda: entries.withdraw(event, actor, named_player(request)),
        "check-in": lambda: entries.check_in(event, actor, named_player(request)),
        "seed": lambda: entries.set_seed(
            event, actor, named_player(request), whole_number(request, "seed", MOST_ENTRANTS)
        ),
        "bots": lambda: entries.enter_bots(
            event, actor, whole_number(request, "number", MOST_BOTS_AT_ONCE) or 1, _level(request)
        ),
        "start": lambda: lifecycle.start(event, actor),
        "cancel": lambda: lifecycle.cancel(event, actor, **parsed(ReasonSerializer, request.POST)),
        "stop-series": lambda: scheduling.stop_series(event, actor),
    }
    return pressed(request, buttons, event.get_absolute_url())
