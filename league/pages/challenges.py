from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from bots import hiring
from bots.skill import Survey
from league.access import knows
from league.delivery import inbox
from league.house import games
from league.models import Player
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, form_page, posted, pressed
from league.play.challenges import challenge, rematch, shared_league
from matches import access, actions
from matches.actions import Action
from matches.forms import TermsForm
from matches.models import Match
from matches.state import Kind
from plumbing.refusals import Refusal


class ChallengeForm(TermsForm):
    opponent = forms.ChoiceField()


@login_required
def new_challenge(request: PlayerRequest) -> HttpResponse:
    def send(given: dict[str, Any]) -> str:
        opponent = Player.objects.get(username=given["opponent"])
        return _ready_at(
            challenge(request.user, opponent, given["terms"], shared_league(request.user, opponent))
        )

    initial = {name: request.GET[name] for name in ("variant", "opponent") if name in request.GET}
    form = ChallengeForm(posted(request), initial=initial, games=games.for_player(request.user))
    leagues = request.user.memberships.in_good_standing().values("league")
    named = Player.objects.filter(username=initial.get("opponent", "").replace("\0", ""))
    known = [player.pk for player in named if knows(request.user, player)]
    fellows = Q(memberships__league__in=leagues, memberships__left=False, bot=None) | Q(pk__in=known)
    people = Player.objects.filter(fellows, is_active=True).exclude(pk=request.user.pk)
    bots, survey = hiring.one_of_each(), Survey()
    opponents = dict.fromkeys([*bots.values(), *people.distinct().order_by("username")])
    tell_apart(opponents)
    form.fields["opponent"].choices = [(player.username, str(player)) for player in opponents]  # type: ignore[attr-defined]
    about = [(bot, hiring.ABOUT[level]) for level, bot in bots.items()]
    untrained = [game.name for game in form.variants.values() if not survey.of(game).known]
    return form_page(request, "matches/challenge.html", form, send, bots=about, untrained=untrained)


@require_POST
@login_required
def challenge_button(request: PlayerRequest, pk: int) -> HttpResponse:
    match = access.find(request.user, pk)
    if request.POST.get("do") == "rematch":
        return redirect(_ready_at(rematch(match.pk, request.user)))
    decline = Action("decline", Kind.DECLINE)
    return pressed(
        request, {"decline": lambda: actions.act(match.pk, request.user.pk, decline)}, reverse("home")
    )


@require_POST
@login_required
def call_to_the_board(request: PlayerRequest, pk: int) -> HttpResponse:
    match = access.find(request.user, pk)
    if (seat := match.seat_of(request.user.pk)) is None:
        raise Refusal("not-a-player", "You are not playing in this match.", status=403)
    inbox.call(match, match.player_ids[1 - seat])
    return HttpResponse(status=204)


def _ready_at(match: Match) -> str:
    """Whoever sends a challenge is ready while they wait at the board, which says so with its own seed."""
    return f"{match.get_absolute_url()}#ready"
