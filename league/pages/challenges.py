from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from bots import roster
from league.challenges import challenge, rematch
from league.models import Player
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, form_page, posted, pressed
from matches import actions
from matches.actions import Action
from matches.forms import TermsForm
from matches.models import Match
from matches.state import Kind


class ChallengeForm(TermsForm):
    opponent = forms.ChoiceField()


@login_required
def new_challenge(request: PlayerRequest) -> HttpResponse:
    def send(given: dict[str, Any]) -> Match:
        return challenge(request.user, Player.objects.get(username=given["opponent"]), given["terms"])

    initial = {name: request.GET[name] for name in ("variant", "opponent") if name in request.GET}
    form = ChallengeForm(posted(request), initial=initial)
    fellows = Q(memberships__league__members__player=request.user, bot=None)
    people = Player.objects.filter(fellows | Q(username=initial.get("opponent", ""))).exclude(
        pk=request.user.pk
    )
    opponents = dict.fromkeys([*roster.hire(1), *people.distinct().order_by("username")])
    tell_apart(opponents)
    form.fields["opponent"].choices = [(player.username, str(player)) for player in opponents]  # type: ignore[attr-defined]
    return form_page(request, "matches/challenge.html", form, send)


@require_POST
@login_required
def challenge_button(request: PlayerRequest, pk: int) -> HttpResponse:
    match = get_object_or_404(Match, pk=pk)
    if request.POST.get("do") == "rematch":
        return redirect(rematch(match.pk, request.user))
    decline = Action("decline", Kind.DECLINE)
    return pressed(
        request, {"decline": lambda: actions.act(match.pk, request.user.pk, decline)}, reverse("home")
    )
