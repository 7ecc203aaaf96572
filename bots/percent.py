"""Chances as the API gives them."""

from rest_framework import serializers


class PercentField(serializers.FloatField):
    def to_representation(self, value: float) -> float:  # type: ignore[override]
        return round(100 * value, 2) + 0.0  # Never -0.0.
