"""Importing a roster: choose it, see what it would do, and do it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple
from functools import partial
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from league import access
from league.accounts import links
from league.delivery import mail
from league.models import League, Player
from league.pages.submitting import PlayerRequest, form_page, report_a_change
from league.roster import importing, reader
from plumbing import spreadsheets
from plumbing.downloads import in_batches
from plumbing.refusals import Refusal

SHOWN = 300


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


@login_required
def import_roster(request: PlayerRequest, slug: str) -> HttpResponse:
    def preview(given: dict[str, Any]) -> HttpResponse:
        try:
            roster = importing.read(given["file"].read() if given["file"] else given["text"])
            arrivals = importing.preview(league, request.user, roster)
        except Refusal as refusal:
            if refusal.fields and not given["file"]:
                refusal.fields = {"text": refusal.fields["file"]}
            raise
        request.session[pending] = [astuple(row) for row in roster.rows]
        return _report(request, league, arrivals, done=False)

    league, pending = access.league(request.user, slug), f"roster {slug}"
    access.require_admin(league, request.user)
    if "confirm" in request.POST:
        if not (rows := request.session.pop(pending, None)):
            return redirect("members", slug)
        roster = reader.Roster([reader.Row(*row) for row in rows], [])
        arrivals = importing.bring_in(league, request.user, roster, send_mail="send_mail" in request.POST)
        return _report(request, league, arrivals, done=True)
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    return form_page(request, "leagues/import.html", form, preview, league=league)


def _report(
    request: PlayerRequest, league: League, arrivals: list[importing.Arrival], *, done: bool
) -> HttpResponse:
    context = {
        "league": league,
        "arrivals": arrivals[:SHOWN],
        "more": max(0, len(arrivals) - SHOWN),
        "counts": dict(Counter(arrival.status for arrival in arrivals)),
        "done": done,
        "mail": mail.is_set_up(),
    }
    return (report_a_change if done else render)(request, "leagues/imported.html", context)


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
