from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from league import members, seasons, standings
from league.models import Event, League
from league.models.leagues import time_zones
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, form_page, named_player, posted, pressed
from variants import registry

PAGE = 50


class LeagueForm(forms.ModelForm):
    slug = forms.SlugField(
        label="Address",
        max_length=50,
        required=False,
        help_text="As in /leagues/address/. Empty follows the name.",
    )
    time_zone = forms.ChoiceField(
        choices=lambda: [(name, name.replace("_", " ")) for name in time_zones()],
        initial="UTC",
        help_text="Events are scheduled in this zone. Everyone sees times in their own.",
    )

    class Meta:
        model = League
        fields = ["name", "slug", "time_zone", "access"]
        labels = {"access": "Joining"}

    def clean_slug(self) -> str:
        return str(self.cleaned_data["slug"] or slugify(self.cleaned_data.get("name", ""))[:50] or "league")


class SeasonForm(forms.Form):
    name = forms.CharField(max_length=100)
    starts_on = forms.DateField(label="First day", widget=forms.DateInput({"type": "date"}))
    ends_on = forms.DateField(label="Last day", widget=forms.DateInput({"type": "date"}))


@login_required
def new_league(request: PlayerRequest) -> HttpResponse:
    members.require_site_admin(request.user)
    form = LeagueForm(posted(request))
    return form_page(
        request, "leagues/new.html", form, lambda given: members.found_league(request.user, **given)
    )


def league_page(request: HttpRequest, slug: str) -> HttpResponse:
    league = get_object_or_404(League, slug=slug)
    season, variant = request.GET.get("season", ""), request.GET.get("variant", "")
    events = league.events.select_related("champion").annotate(entrants=Count("entries"))
    table = Paginator(standings.table(league, season, variant), PAGE).get_page(request.GET.get("page"))
    tell_apart(line.member.player for line in table)
    played = set(league.events.filter(status__in=Event.DRAWN).values_list("variant", flat=True))
    context = {
        "league": league,
        "is_admin": league.is_run_by(request.user),
        "is_member": league.members.filter(player=request.user.pk or 0).exists(),
        "table": table,
        "season": season,
        "variant": variant,
        "variants": [plugin for plugin in registry.installed().values() if plugin.slug in played],
        "coming": events.filter(status__in=Event.AHEAD).order_by("starts_at"),
        "past": Paginator(events.exclude(status__in=Event.AHEAD).order_by("-starts_at"), 10).get_page(
            request.GET.get("past")
        ),
    }
    return render(request, "leagues/league.html", context)


def member_list(request: HttpRequest, slug: str) -> HttpResponse:
    league = get_object_or_404(League, slug=slug)
    people = league.members.filter(player__bot=None).select_related("player").order_by("player__username")
    page = Paginator(people, PAGE).get_page(request.GET.get("page"))
    context = {"league": league, "members": page, "is_admin": league.is_run_by(request.user)}
    return render(request, "leagues/members.html", context)


@require_POST
@login_required
def league_button(request: PlayerRequest, slug: str) -> HttpResponse:
    league, actor = get_object_or_404(League, slug=slug), request.user
    buttons: dict[str, Any] = {
        "add": lambda: members.add(league, actor, named_player(request)),
        "promote": lambda: members.set_admin(league, actor, named_player(request), True),
        "demote": lambda: members.set_admin(league, actor, named_player(request), False),
    }
    back = reverse("members", args=[slug]) if "player" in request.POST else league.get_absolute_url()
    return pressed(request, buttons, back)


@login_required
def new_season(request: PlayerRequest, slug: str) -> HttpResponse:
    def add(given: dict[str, Any]) -> str:
        slug = slugify(given["name"])[:50] or str(given["starts_on"])
        return (
            f"{league.get_absolute_url()}?season={seasons.add(league, request.user, slug=slug, **given).slug}"
        )

    league = get_object_or_404(League, slug=slug)
    members.require_admin(league, request.user)
    return form_page(request, "leagues/season.html", SeasonForm(posted(request)), add, league=league)
