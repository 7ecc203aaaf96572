"""An event's slots, drawn on its page and on the big screen."""

from dataclasses import dataclass
from typing import Any

from league.events.bracket import Bracket
from league.formats.format import MAIN
from league.models import Event
from league.pages.regions.in_event import InEvent

ROUNDS_THAT_FIT = 4


@dataclass(frozen=True)
class Rounds(InEvent):
    is_admin: bool
    asked: str
    """The first round to show, counted from 1."""

    template = "events/rounds.html"

    def about(self, event: Event) -> dict[str, Any]:
        return _drawing(Bracket.of(event), self.asked)


@dataclass(frozen=True)
class Screen(InEvent):
    site: str

    template = "events/on_the_wall.html"

    def about(self, event: Event) -> dict[str, Any]:
        drawing = _drawing(Bracket.of(event), "")
        # A bracket that is still too tall for a wall gives way to the rounds that are being played.
        if len(drawing["rounds"]) > ROUNDS_THAT_FIT:
            drawing["open_slots"] = [
                (name, [box for box in boxes if all(box.players)])
                for name, boxes in drawing["rounds"]
                if not all(box.decided for box in boxes)
            ]
        return drawing | {"entries": event.entries.select_related("player"), "is_admin": False}


def _drawing(bracket: Bracket, asked: str) -> dict[str, Any]:
    """The rounds to draw. A large bracket starts at the round being played, or the one asked for."""
    names = [bracket.shape.round_name(MAIN, number) for number in range(len(bracket.rounds))]
    current = min((box.spot.round for box in bracket.slots if not box.decided), default=len(names))
    first = max(0, min(current, len(names) - ROUNDS_THAT_FIT))
    first = next((number for number in range(len(names)) if asked == str(number + 1)), first)
    return {
        "round_names": names,
        "first_round": first + 1,
        "rounds": list(zip(names, bracket.rounds, strict=True))[first:],
        "beside": [
            (bracket.shape.round_name(section.name, boxes[0].spot.round), boxes)
            for section in bracket.sections[1:]
            for boxes in section.rounds
        ],
    }
