"""The form on which an admin schedules an event."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from league import events, members
from league.models import Event, League
from league.pages.submitting import PlayerRequest, form_page, posted
from matches.forms import TermsForm

DAY = 24 * 60


class EventForm(TermsForm):
    name = forms.CharField(max_length=100, widget=forms.TextInput({"autofocus": True}))
    starts_at = forms.DateTimeField(
        label="Starts",
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
        error_messages={"invalid": "Enter a date and a time."},
    )
    seeding = forms.ChoiceField(choices=Event.Seeding.choices)
    check_in = forms.IntegerField(
        label="Check-in, in minutes",
        initial=0,
        min_value=0,
        max_value=DAY,
        help_text="Entrants confirm this long before the start, or are dropped. 0 for no check-in.",
    )
    no_show = forms.IntegerField(
        label="No-show time, in minutes",
        initial=10,
        min_value=1,
        max_value=30 * DAY,
        help_text="A player who is not ready for a match by then loses it by walkover.",
    )
    move_limit = forms.IntegerField(
        label="Limit for each move, in minutes",
        required=False,
        initial=5,
        min_value=1,
        max_value=30 * DAY,
        help_text="So that one absent player can't hold up the bracket.",
    )

    def clean_starts_at(self) -> Any:
        if self.cleaned_data["starts_at"] <= timezone.now():
            raise forms.ValidationError(
                "That time has passed. Leave time for entries: you can always start early."
            )
        return self.cleaned_data["starts_at"]


@login_required
def schedule(request: PlayerRequest, slug: str) -> HttpResponse:
    def create(given: dict[str, Any]) -> Event:
        details = {name: given[name] for name in ("name", "starts_at", "seeding")}
        seconds = {name: given[name] * 60 for name in ("check_in", "no_show", "move_limit") if given[name]}
        return events.schedule(league, request.user, given["terms"], **details, **seconds)

    league = get_object_or_404(League, slug=slug)
    members.require_admin(league, request.user)
    with timezone.override(league.zone):
        soon = timezone.now() + timedelta(minutes=30)
        form = EventForm(posted(request), initial={"starts_at": soon - timedelta(minutes=soon.minute % 15)})
        form.fields[
            "starts_at"
        ].help_text = f"In the league's time zone, {league.time_zone}. It starts by itself."
        return form_page(request, "events/schedule.html", form, create, league=league)
