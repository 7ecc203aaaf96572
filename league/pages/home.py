"""The home page: what do I do now?"""

from django.http import HttpRequest, HttpResponse

from league.accounts import first_admin
from league.models import League, Player
from league.pages.regions import home as regions
from live.pages.regions import live_page, render_live


@live_page(regions.find)
def home(request: HttpRequest) -> HttpResponse:
    run = (
        request.user.memberships.in_good_standing().filter(is_admin=True)
        if isinstance(request.user, Player)
        else []
    )
    context: dict[str, object] = {
        "needs_admin": first_admin.is_needed(),
        "my_leagues": League.objects.filter(members__in=run),
    }
    context["suspended_from"] = request.user.pk and League.objects.filter(
        members__player=request.user.pk, members__suspended=True, members__left=False
    )
    return render_live(request, "home.html", context)
