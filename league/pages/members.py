"""A league's members, and invitations to join them."""

import re
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from league import access
from league.accounts import links
from league.api.fields import parsed
from league.api.members import InvitationSerializer, RoleSerializer
from league.delivery import mail
from league.governance import roles
from league.members import joining
from league.models import Player
from league.pages.submitting import PlayerRequest, named_player, pressed
from plumbing.refusals import Refusal

PAGE = 50


def member_list(request: HttpRequest, slug: str) -> HttpResponse:
    league, sought = access.league(request.user, slug), request.GET.get("q", "").strip()
    people = (
        league.members.current().filter(player__bot=None, player__is_active=True).select_related("player")
    )
    found = people.filter(Q(player__username__icontains=sought) | Q(player__display_name__icontains=sought))
    page = Paginator(found.order_by("player__username"), PAGE).get_page(request.GET.get("page"))
    admin = request.user if isinstance(request.user, Player) and league.is_run_by(request.user) else None
    claims = [links.claim_link(member, admin) if admin else None for member in page]
    context = {
        "league": league,
        "members": page,
        "rows": [
            (member, admin and member.email_for(admin), claim and mail.public_link(request, claim))
            for member, claim in zip(page, claims, strict=True)
        ],
        "imported": admin and people.filter(made_account=True).exists(),
        "sought": sought,
        "is_admin": bool(admin),
        "invitation": mail.public_link(request, joining.invitation_link(league)) if admin else None,
        "mail": mail.is_set_up(),
    }
    return render(request, "leagues/members.html", context)


@require_POST
@login_required
def member_button(request: PlayerRequest, slug: str) -> HttpResponse:
    league, actor = access.league(request.user, slug), request.user

    def why() -> str:
        return str(parsed(RoleSerializer, {"why": request.POST.get("why", "")})["why"])

    def role(**change: Any) -> Any:
        return roles.set_role(league, actor, named_player(request), why=why(), **change)

    def add() -> None:
        member, new = joining.add(league, actor, named_player(request))
        messages.success(request, f"{member.player} is {'now' if new else 'already'} a member.")

    def remove() -> None:
        access.require_admin(league, actor)
        roles.remove_member(league, actor, player := named_player(request), why())
        messages.success(request, f"{player} is no longer a member.")

    def invite() -> None:
        given = {"emails": re.findall(r"[^\s,;<>]+", request.POST.get("emails", ""))}
        for address in given["emails"]:
            if not InvitationSerializer(data={"emails": [address]}).is_valid():
                raise Refusal("invalid", f"“{address[:60]}” is no email address, so no invitation was sent.")
        joining.invite(league, actor, parsed(InvitationSerializer, given)["emails"])
        messages.success(request, "The invitations are on their way.")

    buttons: dict[str, Any] = {
        "add": add,
        "remove": remove,
        "promote": lambda: role(admin=True),
        "demote": lambda: role(admin=False),
        "suspend": lambda: role(suspended=True),
        "reinstate": lambda: role(suspended=False),
        "invite": invite,
        "renew": lambda: joining.renew_invitation(league, actor),
    }
    return pressed(request, buttons, reverse("members", args=[slug]))


def invitation(request: HttpRequest, key: str) -> HttpResponse:
    if request.method == "POST" and isinstance(request.user, Player):
        return redirect(joining.accept_invitation(key, request.user))
    return render(request, "leagues/invitation.html", {"league": joining.invited_to(key)})
