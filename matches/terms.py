"""The terms on which a match, or every match of an event, is played."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal

from django.db import models

from live.refusals import Refusal
from matches.clock import DEFAULT_DELAY, default_reserve
from variants import registry
from variants.faults import Fault
from variants.match import MatchPlay
from variants.plugin import Variant

LONGEST_DURATION = 30 * 24 * 3600


@dataclass(frozen=True)
class TimeControl:
    """Seconds. What is None takes its default."""

    reserve: int | None = None
    delay: int | None = None


class Terms(models.Model):
    variant = models.SlugField(db_index=False)
    options = models.JSONField(default=dict)
    length = models.PositiveSmallIntegerField()
    cube = models.BooleanField()
    reserve = models.PositiveIntegerField(null=True, help_text="Seconds for each player; null if untimed.")
    delay = models.PositiveIntegerField(null=True)

    class Meta:
        abstract = True

    @cached_property
    def plugin(self) -> Variant:
        return _plugin(self.variant, json.dumps(self.options))

    @property
    def clock(self) -> dict[str, int | None] | None:
        return None if self.reserve is None else {"reserve": self.reserve, "delay": self.delay}

    def terms(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in Terms._meta.fields}


@lru_cache(maxsize=256)
def _plugin(variant: str, options: str) -> Variant:
    """A variant holds no state of play, so matches share one."""
    return registry.load(variant, json.loads(options))


def agree(
    variant: str,
    options: Mapping[str, object] | None = None,
    length: int | None = None,
    cube: bool | None = None,
    clock: TimeControl | Literal[False] = TimeControl(),
) -> dict[str, Any]:
    """Values for the fields of `Terms`, checked and with defaults filled in. `clock=False` is untimed."""
    field = "variant"
    try:
        registry.load(variant)
        field = "options"
        plugin = registry.load(variant, options)
        field = "length"
        MatchPlay.new(plugin, length)
        field = "cube"
        play = MatchPlay.new(plugin, length, cube)
    except Fault as fault:
        raise Refusal.invalid({field: [str(fault)]}) from None
    reserve = delay = None
    if clock:
        reserve = default_reserve(play.length) if clock.reserve is None else clock.reserve
        delay = DEFAULT_DELAY if clock.delay is None else clock.delay
    return {
        "variant": variant,
        "options": {name: list(v) if isinstance(v, tuple) else v for name, v in plugin.options.items()},
        "length": play.length,
        "cube": play.has_cube,
        "reserve": reserve,
        "delay": delay,
    }
