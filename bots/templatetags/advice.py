from django import template

from bots import hints

register = template.Library()
register.filter("is_practice_for", hints.is_practice)


@register.filter
def percent(chances: float) -> str:
    return f"{100 * chances:.1f}"


@register.filter
def signed_percent(change: float) -> str:
    rounded = round(100 * change, 1)
    return f"{rounded:+.1f}".replace("-", "\N{MINUS SIGN}") if rounded else "0.0"


@register.filter
def cost(loss: float) -> str:
    return signed_percent(-loss)
