"""A table's page. All that it shows of the game comes over the socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.models import League
from lounge import access
from lounge.models import Table


def table_page(request: HttpRequest, pk: int) -> HttpResponse:
    shut = League.objects.visible_to(request.user).filter(lounge=False)
    if league := shut.filter(pk__in=Table.objects.filter(pk=pk).values("league")).first():
        return render(request, "lounge/off.html", {"league": league}, status=404)
    table = access.table(request.user, pk)
    return render(
        request, "lounge/table.html", {"table": table, "member": table.league.membership(request.user)}
    )
