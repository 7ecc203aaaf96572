"""The REST route that lists the variants."""

from typing import Any

from rest_framework import generics, serializers

from variants import registry
from variants.plugin import CubeUse, Variant


class VariantSerializer(serializers.Serializer):
    slug = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    options = serializers.SerializerMethodField(help_text="Each option's type, label, default and limits.")
    rules = serializers.SerializerMethodField()
    rulings = serializers.ListField(child=serializers.CharField())
    gammons = serializers.BooleanField(help_text="Whether a game can be worth more than 1 point.")
    cube = serializers.ChoiceField(
        [use.value for use in CubeUse], help_text="On or off by default, or never."
    )
    default_length = serializers.IntegerField()

    def get_options(self, variant: Variant) -> dict[str, Any]:
        return {name: option.describe() for name, option in variant.declared_options().items()}

    def get_rules(self, variant: Variant) -> str:
        return "\n\n".join(variant.rules)


class VariantList(generics.ListAPIView):
    """The games that this server can referee."""

    serializer_class = VariantSerializer

    def get_queryset(self) -> Any:
        return [registry.load(slug) for slug in registry.installed()]
