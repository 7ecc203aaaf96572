"""The page on which an admin mends one slot, and the buttons of it and of the event's page."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from league import access
from league.api.rulings import read_request
from league.events import attachments, rulings
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, refused
from matches import snapshots
from matches.models import OPEN
from plumbing.refusals import Refusal


@login_required
def slot_page(request: PlayerRequest, pk: int, slot_id: int) -> HttpResponse:
    event = access.event(request.user, pk)
    access.require_host(event.league, request.user)
    slot = get_object_or_404(event.slots, pk=slot_id)
    players = [player for player in (slot.first, slot.second) if player]
    tell_apart([*players, slot.winner], among=event.league.players())
    context = {
        "event": event,
        "slot": slot,
        "players": players,
        "stage": event.shape().stage(slot.spot),
        "length": slot.length,
        "open": slot.match and slot.match.status in OPEN,
        "ending": slot.match and snapshots.ending(slot.match),
        "proposals": slot.proposals.select_related("by"),
        "own": request.user.pk in slot.player_ids,
    }
    if slot.ruling and (record := slot.ruling.attachment):
        context |= {"record": record, "columns": attachments.columns(slot)}
        context["disagreements"] = attachments.disagreements(slot)
    return render(request, "events/slot.html", context)


@require_POST
@login_required
def rule(request: PlayerRequest, pk: int) -> HttpResponse:
    """A button's value is the type of ruling, and after a space the player whom it is about."""
    event, form = access.event(request.user, pk), request.POST
    access.require_host(event.league, request.user)
    kind, _, player = form.get("do", "").partition(" ")
    given: dict[str, Any] = {"type": kind, "player": player or form.get("player"), "why": form.get("why")}
    given |= {"slot": form.get("slot"), "confirm": form.get("confirm")}
    if kind == "add-time":
        given["seconds"] = form.get("seconds")
    if kind == "result":
        given["score"] = typed_score(form)
    try:
        asked = read_request({name: value for name, value in given.items() if value})
        act = rulings.carry_out(event, request.user, asked)
    except rulings.NeedsConfirming as question:
        kept = {name: value for name, value in form.items() if name != "csrfmiddlewaretoken"}
        context = {"event": event, "question": question, "fields": kept | {"confirm": question.confirm}}
        return render(request, "events/confirm.html", context)
    except Refusal as refusal:
        slot = event.slots.filter(pk=form["slot"][:18]).first() if form.get("slot", "").isdecimal() else None
        return refused(request, refusal, typed_again((slot or event).get_absolute_url(), form))
    messages.success(request, f"You {act}.")
    return redirect(event)


def typed_score(form: QueryDict) -> list[str]:
    """The button names the winner, so it may be typed either way round."""
    typed = [form.get("won", ""), form.get("lost", "")]
    return (
        sorted((each or "0" for each in typed), key=lambda digits: digits.zfill(9), reverse=True)
        if any(typed)
        else []
    )


def typed_again(url: str, form: QueryDict) -> str:
    """The address at which a refused form is filled in as it was."""
    typed = urlencode({name: form.get(name, "")[:200] for name in ("why", "won", "lost") if form.get(name)})
    return f"{url}?{typed}".removesuffix("?")
