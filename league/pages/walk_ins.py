"""Entering many players at once, by ticking or pasting their names."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.template.defaultfilters import pluralize

from league import access
from league.events import entries
from league.models import Entry, Event, Player
from league.models.players import tell_apart
from league.pages.submitting import PlayerRequest, form_page, posted
from league.roster import importing
from plumbing.refusals import Refusal
from plumbing.slugs import folded


class WalkInsForm(forms.Form):
    ticked = forms.MultipleChoiceField(label="Members", widget=forms.CheckboxSelectMultiple, required=False)
    names = forms.CharField(
        label="Or paste names",
        widget=forms.Textarea({"rows": 6}),
        max_length=50_000,
        required=False,
        help_text="One a line: a name, a username, or a name and an email address.",
    )
    newcomers = forms.BooleanField(label="Make members of those who are new", required=False)


@login_required
def walk_ins(request: PlayerRequest, pk: int) -> HttpResponse:
    def several(line: str) -> list[str]:
        """A comma may also part a surname from a first name."""
        parts = [part.strip() for part in line.split(",")]
        return parts if all(part.lower() in names or part.lower() in members for part in parts) else [line]

    def enter(given: dict[str, Any]) -> Event:
        players = [members[name.lower()] for name in given["ticked"]]
        if not event.upcoming:
            raise Refusal("too-late", "This event has started. A latecomer is seated from its own page.")
        lines = [name for line in given["names"].splitlines() for name in several(line.strip())]
        known = [by_username.get(line.lower()) for line in lines]
        if not is_admin:  # Reading a roster would tell a host whose an address is.
            players += [
                player or _member_called(line, members)
                for line, player in zip(lines, known, strict=True)
                if line
            ]
            return done(players, len(given["ticked"]) + sum(map(bool, lines)))
        others = "\n".join("" if player else line for line, player in zip(lines, known, strict=True))
        players += [*filter(None, known), *_named(event, request.user, others, given["newcomers"])]
        return done(players, len(given["ticked"]) + sum(map(bool, lines)))

    def done(players: list[Player], named: int) -> Event:
        if not players:
            raise Refusal("invalid", "Tick or paste at least one name.")
        added = entries.enter_all(event, request.user, players)
        waiting = event.entries.filter(player__in=players, state=Entry.State.WAITING).count()
        said = f"{added} player{pluralize(added, ' is,s are')} entered."
        said += f" On the waiting list: {waiting}." * bool(waiting)
        said += " A name that was given twice counts once." * (len(players) < named)
        messages.success(request, said)
        return event

    event = access.event(request.user, pk)
    access.require_host(event.league, request.user)
    people = event.league.members.in_good_standing().filter(player__bot=None).select_related("player")
    members = {member.player.username.lower(): member.player for member in people}
    # A line that is also somebody's name is read as a name, so that namesakes are asked about.
    names = {player.display_name.lower() for player in members.values()}
    by_username = {name: player for name, player in members.items() if name not in names}
    tell_apart(members.values())
    entered = set() if posted(request) else set(event.entries.values_list("player", flat=True))
    form = WalkInsForm(posted(request))
    if not (is_admin := event.league.is_run_by(request.user)):
        del form.fields["newcomers"]
        form.fields["names"].help_text = "One a line: a member's name or username."
    form.fields["ticked"].choices = sorted(  # type: ignore[attr-defined]
        ((player.username, str(player)) for player in members.values() if player.pk not in entered),
        key=lambda choice: choice[1].casefold(),
    )
    return form_page(request, "events/walk_ins.html", form, enter, event=event)


def _member_called(name: str, members: dict[str, Player]) -> Player:
    found = [player for player in members.values() if folded(player.display_name) == folded(name)]
    if len(found) != 1:
        problem = "Several members are" if found else "No member is"
        raise Refusal.invalid({"names": [f"{problem} called {name[:60]}. Tick them above instead."]})
    return found[0]


def _named(event: Event, admin: Player, text: str, may_add: bool) -> list[Player]:
    if not text.strip():
        return []
    try:
        roster = importing.read(text)
        arrivals = importing.preview(event.league, admin, roster, bring_back=True)
    except Refusal as refusal:
        raise Refusal.invalid({"names": (refusal.fields or {}).get("file", [str(refusal)])}) from None
    if doubtful := [each.row.name for each in arrivals if each.status == importing.UNVERIFIED]:
        problem = (
            f"The address of {doubtful[0]} has an account that never confirmed it. Add them under Members."
        )
        raise Refusal.invalid({"names": [problem]})
    if strangers := [each.row.name for each in arrivals if each.status != importing.MEMBER]:
        if not may_add:
            problem = f"Not in the league: {', '.join(strangers[:20])}. Correct them, or tick the box below."
            raise Refusal.invalid({"names": [problem]})
        arrivals = importing.bring_in(event.league, admin, roster, bring_back=True)
    return [each.player for each in arrivals if each.player]
