"""A game's options as the fields of a form, and back."""

from collections.abc import Mapping
from typing import Any

from django import forms

from variants.options import Number, OneOf, Option, Optioned, Several


def option_field(option: Option[Any], among: Mapping[str, str] | None = None) -> forms.Field:
    """`among` replaces the choices of a `Several`."""
    shared: dict[str, Any] = {"label": option.label, "initial": option.default, "required": False}
    if isinstance(option, Number):
        return forms.IntegerField(min_value=option.lowest, max_value=option.highest, **shared)
    if isinstance(option, Several):
        choices = list((among or option.among()).items())
        return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple, **shared)
    if isinstance(option, OneOf):
        values = {"" if value is None else str(value): value for value in option.among}
        return forms.TypedChoiceField(
            choices=[(text, option.show(value)) for text, value in values.items()],
            coerce=values.__getitem__,
            empty_value=values.get("", option.default),
            **shared,
        )
    return forms.BooleanField(**shared)


def chosen_options(game: Optioned, cleaned: Mapping[str, Any], prefix: str) -> dict[str, Any]:
    """From the fields called `prefix.name`. A number that is left empty keeps its default."""
    return {
        name: value
        for name, option in game.declared_options().items()
        if (value := cleaned[f"{prefix}.{name}"]) is not None or isinstance(option, OneOf)
    }
