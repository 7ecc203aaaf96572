from variants.diagram import Diagram
from variants.parts.losses import HittingLoses
from variants.plugin import CubeUse, Variant
from variants.rule import Rule


class NoHit(Variant):
    slug = "no-hit"
    name = "No Hit"
    summary = "Hit a checker and you lose."
    gammons = False
    cube = CubeUse.NEVER
    rules = (
        "If your play hits a checker you lose the game, even if the same play bears off your last one.",
        "You must still play your dice whenever you can, so a roll can force you to hit. Block your "
        "opponent until one does. If nobody hits, the first to bear off wins.",
    )
    diagrams = (
        Diagram(
            "The 5 is blocked until the 6 is played, and the only 6 hits. You must play it, and you lose.",
            (6, 5),
            "24/18*/13",
            mine={24: 1, 3: 4, 2: 5, 1: 5},
            theirs={13: 4, 8: 3, 7: 1, 6: 5, 4: 2},
        ),
    )

    def compose(self) -> tuple[Rule, ...]:
        return (HittingLoses(),)
