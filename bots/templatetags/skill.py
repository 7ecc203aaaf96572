from django import template

from bots.skill import Skill, Survey
from variants.plugin import Variant

register = template.Library()


@register.simple_tag(takes_context=True)
def skill_of(context: template.Context, variant: Variant) -> Skill:
    if "survey" not in context.render_context:  # One for the template, however many variants it lists.
        context.render_context["survey"] = Survey()
    survey: Survey = context.render_context["survey"]
    return survey.of(variant)
