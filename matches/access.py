"""Which matches someone may see. The layer above decides, through a setting."""

from typing import Any

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.utils.module_loading import import_string

from matches.models import Match, MatchQuerySet


def visible(user: Any) -> MatchQuerySet:
    matches: MatchQuerySet = import_string(settings.BOXCARS_VISIBLE_MATCHES)(user)
    return matches


def find(user: Any, pk: int) -> Match:
    """With its players. One that is hidden from `user` is as good as missing."""
    return get_object_or_404(visible(user).with_players(), pk=pk)
