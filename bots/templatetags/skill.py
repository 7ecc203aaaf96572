from django import template

from bots.skill import Skill, Survey
from variants.plugin import Variant

register = template.Library()


@register.simple_tag(takes_context=True)
def skill_of(context: template.Context, variant: Variant) -> Skill:
    survey: Survey = context.render_context.setdefault("skill survey", Survey())  # type: ignore[assignment]
    return survey.of(variant)


@register.filter
def thousands(number: int) -> str:
    return f"{number:,}"
