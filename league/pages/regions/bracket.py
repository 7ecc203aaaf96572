"""An event's slots, drawn on its page and on the big screen."""

from dataclasses import dataclass
from typing import Any

from league.events.bracket import Bracket
from league.models import Event
from league.pages.regions import sections
from league.pages.regions.in_event import InEvent


@dataclass(frozen=True)
class Rounds(InEvent):
    is_admin: bool
    asked: str
    """The first round to show, counted from 1. Outside the main section, its name and a dot come first."""

    template = "events/rounds.html"

    def about(self, event: Event) -> dict[str, Any]:
        return {"sections": sections.lay_out(Bracket.of(event), self.asked)}


@dataclass(frozen=True)
class Screen(InEvent):
    site: str

    template = "events/on_the_wall.html"

    def about(self, event: Event) -> dict[str, Any]:
        whole = [each for each in sections.lay_out(Bracket.of(event), "") if not each.is_empty]
        drawn = [section.for_a_wall(len(whole)) for section in whole]
        return {"sections": drawn, "entries": event.entries.select_related("player"), "is_admin": False}
