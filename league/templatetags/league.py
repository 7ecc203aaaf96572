from datetime import datetime

from django import template
from django.utils import dateformat, timezone
from django.utils.html import format_html

register = template.Library()


@register.filter
def moment(when: datetime) -> str:
    """A time that the browser rewrites in its reader's own zone."""
    text = dateformat.format(timezone.localtime(when), "D j M, H:i T")
    return format_html('<time datetime="{}">{}</time>', when.isoformat(), text)


@register.filter
def duration(seconds: int) -> str:
    parts = []
    for size, unit in ((86400, "d"), (3600, "h"), (60, "min"), (1, "s")):
        count, seconds = divmod(seconds, size)
        parts += [f"{count} {unit}"] if count else []
    return " ".join(parts) or "0 s"
