"""A table's page. All that it shows of the game comes over the socket."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from lounge import access


def table_page(request: HttpRequest, pk: int) -> HttpResponse:
    table = get_object_or_404(access.tables(request.user), pk=pk)
    return render(
        request, "lounge/table.html", {"table": table, "member": table.league.membership(request.user)}
    )
