"""The form on which a host schedules, copies or edits an event."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.dates import WEEKDAYS

from bots.models import LEVELS
from league import access, formats
from league.events import scheduling
from league.formats import options
from league.house import games
from league.models import Event, League
from league.models.events import LONGEST_DESCRIPTION, MOST_DAYS, MOST_ENTRANTS
from league.pages.format_fields import FormatFields, initial_options
from league.pages.submitting import PlayerRequest, form_page, posted
from matches.forms import TermsForm
from plumbing.refusals import Refusal
from variants.match import LONGEST_MATCH

DAY = 24 * 60
MINUTES = ("check_in", "no_show", "move_limit")
LATE_ROUNDS = {"final": "the final", "semi": "the semi-finals", "quarter": "the quarter-finals"}


class LocalTimeField(forms.DateTimeField):
    def to_python(self, value: Any) -> Any:
        try:
            scheduling.check_local_time(
                datetime.fromisoformat(value).replace(tzinfo=timezone.get_current_timezone())
            )
        except Refusal as refusal:
            raise forms.ValidationError((refusal.fields or {})["starts_at"]) from None
        except (TypeError, ValueError, OverflowError):
            pass  # Django says what is wrong with it.
        return super().to_python(value)


def _number(label: str, least: int, most: int, help_text: str = "", **kwargs: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, help_text=help_text, **kwargs)


class EventForm(FormatFields, TermsForm):
    name = forms.CharField(max_length=100, widget=forms.TextInput({"autofocus": True}))
    starts_at = LocalTimeField(
        label="Starts",
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
        error_messages={"invalid": "Enter a date and a time."},
    )
    description = forms.CharField(
        widget=forms.Textarea({"rows": 2}), max_length=LONGEST_DESCRIPTION, required=False
    )
    host: forms.ModelChoiceField = forms.ModelChoiceField(
        None, required=False, empty_label="Nobody", help_text="The first to be called if a player needs help."
    )
    weekly = forms.BooleanField(label="Repeat every week at this time", required=False)
    weekdays = forms.TypedMultipleChoiceField(
        label="On these days",
        choices=list(WEEKDAYS.items()),
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="Tick none to repeat it on its own weekday. The first is on the date above in any case.",
    )
    rotation = forms.MultipleChoiceField(
        label="From one event to the next, rotate through",
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="This event's game is always among them. Tick none to play it every time.",
    )
    latest_rules = forms.BooleanField(
        label="Take the house variant's new rules",
        required=False,
        help_text="The game has been edited since. Without this, the event keeps the rules that it has.",
    )
    cap = _number("Most players", 2, MOST_ENTRANTS, "Later entrants go on a waiting list.", required=False)
    seeding = forms.ChoiceField(choices=Event.Seeding.choices)
    bots_for_byes = forms.TypedChoiceField(
        label="Empty places in the bracket",
        choices=[("", "Are byes"), *((level, f"Go to {level} bots") for level, _ in LEVELS)],
        empty_value=None,
        required=False,
        help_text="Bots join at the start as the lowest seeds, so that even a lone entrant gets a match. "
        "They stay out of the standings.",
    )
    third_place = forms.BooleanField(label="Play a match for third place", required=False)
    check_in = _number(
        "Check-in, in minutes",
        0,
        DAY,
        "Entrants confirm this long before, or are dropped. 0 for none.",
        initial=15,
    )
    no_show = _number(
        "No-show time, in minutes", 1, 30 * DAY, "Then the absent lose by walkover.", initial=10
    )
    move_limit = _number(
        "Limit for each move, in minutes",
        1,
        30 * DAY,
        "So that nobody holds up the bracket.",
        initial=5,
        required=False,
    )
    round_days = _number(
        "Or give each round days",
        1,
        MOST_DAYS,
        "On the clock or at a real board, players arrange a time for each match. With the clock off "
        "it is a slow event, with as many days for each move. Either replaces the limits in minutes.",
        required=False,
    )
    venue = forms.ChoiceField(
        label="Matches are played",
        choices=[
            ("", "In the browser"),
            ("reports", "In the browser, or elsewhere and reported by their players"),
            ("over_the_board", "At real boards, and reported by their players"),
        ],
        required=False,
    )
    confirm_within = _number(
        "A winner's report stands after, in minutes",
        1,
        30 * DAY,
        "Unless the opponent answers. Empty for 10 minutes, or 2 days if rounds have days.",
        required=False,
    )
    weight = forms.TypedChoiceField(
        label="It counts in the standings",
        choices=Event.Weight.choices,
        coerce=int,
        initial=1,
        required=False,
    )
    final, semi, quarter = (
        _number(f"Length of {what}", 1, LONGEST_MATCH, required=False) for what in LATE_ROUNDS.values()
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rotation"].choices = self.games.choices()  # type: ignore[attr-defined]

    def clean_starts_at(self) -> Any:
        start = self.cleaned_data["starts_at"]
        if start <= timezone.now():
            raise forms.ValidationError(
                "That time has passed. Leave time for entries: you can always start early."
            )
        return start

    def following_games(self, circle: Sequence[str]) -> list[str]:
        """The rotation after this week's game. Those in `circle` keep their turns, and others come last."""
        given = self.cleaned_data
        ticked = given["rotation"] if given["weekly"] else []
        turns = [slug for slug in circle if slug in ticked] + [slug for slug in ticked if slug not in circle]
        return _after(given["variant"], turns)

    def refuse_a_twin(self, league: League) -> None:
        """As comes of going back to the form, and sending it again."""
        same = {name: self.cleaned_data[name] for name in ("name", "starts_at", "variant")}
        if league.events.filter(status__in=Event.UPCOMING, **same).exists():
            raise Refusal.invalid({"name": [f"{same['name']} is scheduled for that time already."]})

    def details(self) -> dict[str, Any]:
        given = self.cleaned_data
        as_given = ("name", "description", "starts_at", "seeding", "cap", "bots_for_byes")
        details = {name: given[name] for name in as_given} | {"host_id": given["host"] and given["host"].pk}
        details |= {name: given[name] * 60 for name in MINUTES if given[name] is not None}
        chosen, venue = given["format"] or formats.DEFAULT, given["venue"]
        slow = not given["timed"] and venue != "over_the_board"
        details |= {
            "weight": Event.Weight.SINGLE if given["weight"] == "" else given["weight"],
            "format": chosen,
            "format_options": options.read(formats.FORMATS[chosen].offers, self.options_of(chosen)),
            "third_place": given["third_place"] and formats.FORMATS[chosen].has_third_place,
            "reports": venue == "reports",
            "over_the_board": venue == "over_the_board",
            "confirm_within": given["confirm_within"] and given["confirm_within"] * 60,
            "round_days": None if slow else given["round_days"],
        }
        if given["round_days"] and slow:
            details |= dict.fromkeys(("no_show", "move_limit"), given["round_days"] * DAY * 60)
        lengths = [given[name] for name in LATE_ROUNDS]
        while lengths and lengths[-1] is None:
            lengths.pop()
        return details | {"final_lengths": [length or given["length"] for length in lengths]}


def _after(this_week: str, circle: Sequence[str]) -> list[str]:
    """The circle without the last turn of this week's game."""
    own = [turn for turn, slug in enumerate(circle) if slug == this_week][-1:]
    return [slug for turn, slug in enumerate(circle) if turn not in own]


def _as_it_is(event: Event) -> dict[str, Any]:
    minutes = {name: -(-getattr(event, name) // 60) for name in MINUTES}
    late = dict(zip(LATE_ROUNDS, event.final_lengths, strict=False))
    own = {
        "starts_at": event.starts_at,
        "host": event.host_id,
        "weekdays": event.series.weekdays if event.series else [],
        "venue": "over_the_board" if event.over_the_board else "reports" if event.reports else "",
        "confirm_within": event.confirm_within and -(-event.confirm_within // 60),
        **initial_options(event.format, event.format_options),
    }
    return event.plan() | EventForm.initial_from(event) | minutes | late | own


def _expected(league: League, event: Event | None) -> int:
    """Those who have entered, or else as many as came last time."""
    if event and (entered := event.entries.count()) > 1:
        return entered
    last = league.events.filter(status__in=Event.DRAWN).order_by("starts_at").last()
    return last.entries.count() if last else 8


def _page(
    request: PlayerRequest, league: League, initial: dict[str, Any], save: Any, **context: Any
) -> HttpResponse:
    access.require_host(league, request.user)
    with timezone.override(league.zone):
        kept = context["event"].plugin if "event" in context else None
        offered = games.for_league(league, kept, renewing="latest_rules" in request.POST)
        form = EventForm(
            posted(request),
            initial={"players": _expected(league, context.get("event"))} | initial,
            games=offered,
        )
        form.fields["host"].queryset = league.hosts().order_by("username")  # type: ignore[attr-defined]
        if not kept or games.renewed(league, plan := context["event"].plan())["options"] == plan["options"]:
            del form.fields["latest_rules"]
        form.fields[
            "starts_at"
        ].help_text = f"In the league's time zone, {league.time_zone}. It starts by itself."
        if "event" in context and context["event"].weekly:
            form.fields["weekly"].label = "Change the following ones too"
            form.fields["weekly"].help_text = "They take this time and plan. Otherwise only this one changes."
        return form_page(
            request, "events/schedule.html", form, lambda _: save(form), league=league, **context
        )


@login_required
def schedule(request: PlayerRequest, slug: str) -> HttpResponse:
    def create(form: EventForm) -> Event:
        form.refuse_a_twin(league)
        given = form.cleaned_data
        repeat = {
            "weekly": given["weekly"],
            "rotation": form.following_games(circle),
            "weekdays": given["weekdays"] * given["weekly"],
        }
        return scheduling.schedule(
            league, request.user, given["terms"], follows=original, **form.details(), **repeat
        )

    league, now = access.league(request.user, slug), timezone.now()
    soon = now + timedelta(minutes=45)
    initial: dict[str, Any] = {
        "starts_at": soon - timedelta(minutes=soon.minute % 15),
        "host": request.user.pk,
    }
    circle: list[str] = []
    original = None
    if "variant" in request.GET:
        initial["variant"] = request.GET["variant"]
    if (copied := request.GET.get("copy", "")).isdecimal():
        original = get_object_or_404(league.events, pk=copied[:18])
        weeks = max(0, (now - original.starts_at).days // 7) + 1
        initial = _as_it_is(original) | {
            "starts_at": original.starts_at.astimezone(league.zone) + timedelta(weeks=weeks)
        }
        if series := original.series:  # A copy of one that has stopped repeating takes its place.
            circle = series.following()
            initial |= {"weekly": not series.active, "rotation": circle}
    return _page(request, league, initial, create)


@login_required
def edit(request: PlayerRequest, pk: int) -> HttpResponse:
    @transaction.atomic
    def save(form: EventForm) -> Event:
        changes = form.cleaned_data["terms"] | form.details()
        if changes["starts_at"] == event.starts_at.replace(second=0, microsecond=0):
            del changes["starts_at"]
        scheduling.edit(event, request.user, changes)
        if form.cleaned_data["weekly"]:
            scheduling.repeat(
                event, request.user, form.following_games(circle), form.cleaned_data["weekdays"]
            )
        messages.success(request, "Saved.")
        return event

    event = access.event(request.user, pk)
    circle = event.series.following() if event.series else []
    initial = _as_it_is(event) | {"rotation": _after(event.variant, circle)}
    return _page(request, event.league, initial, save, event=event)
