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

    def compose(self) -> tuple[Rule, ...]:
        return (HittingLoses(),)
