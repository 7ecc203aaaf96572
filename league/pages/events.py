from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from league import bracket, entries, events
from league.models import Event, Slot
from league.models.events import MOST_ENTRANTS
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, named_player, pressed, whole_number

MOST_BOTS_AT_ONCE = 64


def event_page(request: HttpRequest, pk: int) -> HttpResponse:
    event = get_object_or_404(Event.objects.select_related("league", "champion"), pk=pk)
    entrants = list(event.entries.select_related("player", "player__bot"))
    seeds = {entry.player_id: entry.seed for entry in entrants}
    rounds = bracket.rounds(event)
    is_admin = event.league.is_run_by(request.user)
    absent = event.league.members.filter(player__bot=None).exclude(player__in=event.entries.values("player"))
    others = list(absent.select_related("player").order_by("player__username")) if is_admin else []
    drawn = (player for slots in rounds for slot in slots for player in (slot.first, slot.second))
    tell_apart(
        [event.champion, *drawn, *(each.player for each in entrants), *(each.player for each in others)]
    )
    context = {
        "event": event,
        "entries": entrants,
        "my_entry": next((entry for entry in entrants if entry.player_id == request.user.pk), None),
        "is_admin": is_admin,
        "others": others,
        "rounds": [
            (bracket.round_name(number, len(rounds)), [(slot, _lines(slot, seeds)) for slot in slots])
            for number, slots in enumerate(rounds)
        ],
    }
    return render(request, "events/event.html", context)


def _lines(slot: Slot, seeds: dict[int, int | None]) -> list[dict[str, Any]]:
    """The two lines of a slot in the drawn bracket."""
    state = slot.match.state if slot.match else None
    return [
        {
            "player": player,
            "seed": player and seeds[player.pk],
            "score": state.play.score[seat] if state and state.begun else None,
            "won": player and player.pk == slot.winner_id,
        }
        for seat, player in enumerate((slot.first, slot.second))
    ]


@require_POST
@login_required
def event_button(request: PlayerRequest, pk: int) -> HttpResponse:
    event, actor = get_object_or_404(Event, pk=pk), request.user
    buttons: dict[str, Any] = {
        "enter": lambda: entries.enter(event, actor, named_player(request)),
        "withdraw": lambda: entries.withdraw(event, actor, named_player(request)),
        "check-in": lambda: entries.check_in(event, actor, named_player(request)),
        "seed": lambda: entries.set_seed(
            event, actor, named_player(request), whole_number(request, "seed", MOST_ENTRANTS)
        ),
        "bots": lambda: entries.enter_bots(
            event, actor, whole_number(request, "number", MOST_BOTS_AT_ONCE) or 1
        ),
        "start": lambda: events.start(event, actor),
        "cancel": lambda: events.cancel(event, actor),
    }
    return pressed(request, buttons, event.get_absolute_url())
