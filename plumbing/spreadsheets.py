"""CSV that Excel opens cleanly, and in which no name can be a formula."""

import csv
from collections.abc import Iterable, Mapping

from django.http import HttpResponse


def download(filename: str, columns: Iterable[str], lines: Iterable[Mapping[str, object]]) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    response.write("\ufeff")  # Without this mark, Excel reads UTF-8 as Windows-1252.
    writer = csv.DictWriter(response, list(columns))
    writer.writeheader()
    writer.writerows({name: _inert(cell) for name, cell in line.items()} for line in lines)
    return response


def _inert(cell: object) -> object:
    formula = isinstance(cell, str) and (
        cell.lstrip().startswith(("=", "+", "-", "@")) or cell[:1] in ("\t", "\r")
    )
    return f"'{cell}" if formula else cell
