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
    context = {"needs_admin": first_admin.is_needed(), "my_leagues": League.objects.filter(members__in=run)}
    return render_live(request, "home.html", context)
