"""Importing a roster: choose it, see what it would do, and do it."""

import secrets
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.cache import cache
from django.http import HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect, render

from league import access
from league.accounts import links
from league.delivery import mail
from league.models import League, Player
from league.pages.submitting import PlayerRequest, form_page, report_a_change
from league.roster import importing
from league.roster.columns import Choices
from league.roster.reader import Roster
from plumbing import spreadsheets
from plumbing.downloads import in_batches
from plumbing.refusals import Refusal

SHOWN = 300
KEPT, LIFE = 5, 3 * 3600
"""An admin's latest previews, each of which may be open in a tab, and their seconds."""


class RosterForm(forms.Form):
    file = forms.FileField(label="A CSV or Excel file", required=False, allow_empty_file=True)
    text = forms.CharField(
        label="Or paste the list",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6}),
        help_text="One player a line: a name, and if you have them an email address and a rating.",
    )

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["file"]) == bool(self.cleaned_data["text"].strip()):
            raise forms.ValidationError("Choose a file or paste a list: one or the other.")


class ChoicesForm(forms.Form):
    """It starts from the way in which the roster has just been read."""

    first = forms.ChoiceField(label="Name, or first name")
    last = forms.ChoiceField(label="Last name, if it has its own column")
    email_column = forms.ChoiceField(label="Email address")
    rating_column = forms.ChoiceField(label="Rating")
    headed = forms.BooleanField(label="The first row holds headings")
    namesakes = forms.ChoiceField(
        label="Rows with one name and no address are",
        choices={
            "": "Two people, if their other cells differ",
            "merge": "One person",
            "separate": "Two people",
        },
    )
    bring_back = forms.BooleanField(label="Bring back those who left, or deleted their accounts")

    def __init__(self, roster: Roster, sent: QueryDict) -> None:
        names = dict(zip(("first", "last"), roster.name_columns, strict=False))
        super().__init__(initial=sent.dict() | vars(roster) | names, use_required_attribute=False)
        if not ("headed" in sent or "Column 1" in roster.headings):
            del self.fields["headed"]
        blank = "None" if roster.name_columns else "Guessed from each value"
        if not roster.name_columns:
            self.fields[
                "first"
            ].help_text = "Once you choose this, only the columns that you choose are read."
        for name in ("first", "last", "email_column", "rating_column"):
            self.fields[name].choices = [("", blank), *((each, each) for each in roster.headings)]  # type: ignore[attr-defined]


@login_required
def import_roster(request: PlayerRequest, slug: str) -> HttpResponse:
    def preview(given: dict[str, Any]) -> HttpResponse:
        source = given["file"].read() if given["file"] else given["text"]
        try:
            roster = importing.read(source)
        except Refusal as refusal:
            if refusal.fields and not given["file"]:
                refusal.fields = {"text": refusal.fields["file"]}
            raise
        latest = [*cache.get(key, {}).items(), (token := secrets.token_hex(8), source)][-KEPT:]
        cache.set(key, dict(latest), LIFE)
        return _preview(request, league, roster, token)

    league = access.league(request.user, slug)
    access.require_admin(league, request.user)
    key, sent = f"rosters:{league.pk}:{request.user.pk}", request.POST
    if "roster" not in sent:
        form = RosterForm(sent, request.FILES) if request.method == "POST" else RosterForm()
        return form_page(request, "leagues/import.html", form, preview, league=league)
    if (source := cache.get(key, {}).get(sent["roster"])) is None:
        messages.error(
            request, "That preview has expired, and nothing was imported. Choose the roster again."
        )
        return redirect("import", slug)
    names = [sent[name] for name in ("first", "last") if sent.get(name)]
    email, rating = (
        sent.get(name) if names else sent.get(name) or None for name in ("email_column", "rating_column")
    )
    roster = importing.read(
        source, Choices(names, email, rating, sent.get("namesakes", ""), "headed" in sent)
    )
    if "confirm" not in sent:
        return _preview(request, league, roster, sent["roster"])
    wishes: dict[str, Any] = {name: name in sent for name in ("send_mail", "bring_back")}
    wishes["confirm"] = sent.getlist("vouch")
    arrivals = importing.bring_in(league, request.user, roster, **wishes)
    return report_a_change(request, "leagues/imported.html", _report(league, arrivals) | {"done": True})


def _preview(request: PlayerRequest, league: League, roster: Roster, token: str) -> HttpResponse:
    arrivals, problems = [], []
    try:
        arrivals = importing.preview(league, request.user, roster, bring_back="bring_back" in request.POST)
    except Refusal as refusal:
        problems = (refusal.fields or {})["file"]
    form = ChoicesForm(roster, request.POST)
    context = {"roster": roster, "token": token, "problems": problems, "form": form, "mail": mail.is_set_up()}
    context["chosen"] = [(name, request.POST[name]) for name in form.fields if name in request.POST]
    return render(
        request, "leagues/imported.html", _report(league, arrivals) | context, status=400 if problems else 200
    )


def _report(league: League, arrivals: list[importing.Arrival]) -> dict[str, Any]:
    # Those who stay out come first, so that a long roster can't hide them.
    shown = sorted(
        arrivals, key=lambda arrival: arrival.status not in (importing.LEFT, importing.UNVERIFIED)
    )[:SHOWN]
    counts = dict(Counter(arrival.status for arrival in arrivals))
    return {"league": league, "arrivals": shown, "more": len(arrivals) - len(shown), "counts": counts}


@login_required
def claim_links(request: PlayerRequest, slug: str) -> HttpResponseBase:
    league = access.league(request.user, slug)
    access.require_admin(league, request.user)
    lines = partial(_claim_lines, league, request.user, mail.public_link(request, "/").removesuffix("/"))
    return spreadsheets.download(request, f"{slug}-claim-links.csv", ["name", "email", "link"], lines)


def _claim_lines(league: League, admin: Player, site: str) -> Iterator[tuple[str, str, str]]:
    made = league.members.current().filter(made_account=True).select_related("player")
    for member in in_batches(made.order_by("pk")):
        if link := links.claim_link(member, admin):
            yield str(member.player), member.player.email, site + link
