from variants.diagram import Diagram
from variants.parts.rolls import Rolls, RollWins
from variants.plugin import Variant
from variants.rule import Rule


class BoxcarWillie(Variant):
    slug = "boxcar-willie"
    name = "Boxcar Willie"
    summary = "Your third 6-6 in one game wins on the spot."
    default_length = 3
    rules = (
        "Play regular backgammon, usually to 3 points. Roll 6-6 for the third time in one game and you win "
        "the whole match on the spot, whether or not you could play it.",
        "Each player keeps their own count, and both counts go back to nothing with each new game.",
    )
    diagrams = (
        Diagram(
            "Boxcars. The first two are played like any roll; your third wins the match.",
            (6, 6),
            "24/18(2) 13/7(2)",
        ),
    )

    def compose(self) -> tuple[Rule, ...]:
        return (RollWins(Rolls("6-6", (12,)), reason="boxcars", nth=3, wins_match=True),)
