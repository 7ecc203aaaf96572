"""The template tags of live pages."""

from functools import lru_cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from live.pages.regions import NO_TOKEN

register = template.Library()
_FIELD = 'name="csrfmiddlewaretoken" value="{}"'
"""With its quotes, which nobody's text can bring."""


@register.simple_tag(takes_context=True)
def live(context: template.Context, name: str) -> str:
    drawing = context["drawings"][name]
    if (blank := _FIELD.format(NO_TOKEN)) in (html := drawing.html):
        html = html.replace(blank, _FIELD.format(context["csrf_token"]))
    return format_html(
        '<div data-live="{}" data-version="{}">{}</div>', name, drawing.version, mark_safe(html)
    )


@register.simple_tag(takes_context=True)
def piece(context: template.Context, name: str, value: Any, **settings: Any) -> str:
    """One of a region's many like elements. It is drawn, and sent, only when its arguments have changed.

    They must be hashable, and all that the template reads. Its one element has an `id`, as has the `value`.
    """
    context["pieces"][f"{name} {value.id}"] = _drawn(name, value, *settings.items())
    return "\0"


@lru_cache(maxsize=4096)
def _drawn(name: str, value: Any, *settings: tuple[str, Any]) -> str:
    return render_to_string(name, {"it": value, "csrf_token": NO_TOKEN, **dict(settings)}).strip()
