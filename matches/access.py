"""Which matches someone may see. The layer above decides, through a setting."""

from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from matches.models import MatchQuerySet


def visible(user: Any) -> MatchQuerySet:
    matches: MatchQuerySet = import_string(settings.BOXCARS_VISIBLE_MATCHES)(user)
    return matches
