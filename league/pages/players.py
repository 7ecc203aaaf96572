from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from league import access
from league.accounts import links
from league.activity.kinds import Kind
from league.delivery import mail
from league.models import Activity, Event, League, Player, Slot
from league.pages.submitting import PlayerRequest, report_a_change
from league.stats import charts
from league.stats.win_loss import WinLoss


def player_page(request: HttpRequest, username: str) -> HttpResponse:
    player, user = get_object_or_404(Player.objects.called(username)), request.user
    leagues, seen = League.objects.visible_to(user), access.matches(user)
    win_loss = WinLoss(player, seen)
    viewer = user if isinstance(user, Player) and user != player else None
    matches = win_loss.played().with_players().order_by("-changed_at", "-pk")
    memberships = player.memberships.filter(league__in=leagues).select_related("league")
    access.require_known(user, player, memberships)
    resets = Activity.objects.filter(first=player, kind=Kind.PASSWORD_RESET_ISSUED).select_related(
        "by", "first"
    )
    may_reset = viewer and player.is_active and not player.is_bot and not links.why_no_reset(viewer, player)
    context = {
        "player": player,
        "memberships": [(member, charts.rating_histories(member)) for member in memberships],
        "titles": player.titles.filter(league__in=leagues).order_by("-starts_at")[:20],
        "seasons": player.seasons_won.filter(league__in=leagues).select_related("league"),
        "by_variant": win_loss.by_variant(),
        "by_opponent": win_loss.by_opponent(),
        "against_viewer": next(iter(WinLoss(viewer, seen).by_opponent(only=player)), None)
        if viewer
        else None,
        "matches": Paginator(matches, 10).get_page(request.GET.get("page")),
        "entered": Slot.objects.of(player.pk)
        .filter(
            outcome=Slot.Outcome.PLAYED,
            ruling__isnull=False,
            event__league__in=leagues,
            event__status__in=Event.DRAWN,
        )
        .select_related("event", "first", "second")
        .order_by("-decided_at")[:10],
        "may_reset": may_reset,
        "last_reset": resets.first() if user == player or may_reset else None,
    }
    return render(request, "accounts/player.html", context)


@require_POST
@login_required
def issue_reset(request: PlayerRequest, username: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.called(username))
    link = mail.public_link(request, links.issue_reset(request.user, player))
    context = {"player": player, "link": link, "mailed": mail.is_set_up() and player.email}
    return report_a_change(request, "accounts/reset.html", context)
