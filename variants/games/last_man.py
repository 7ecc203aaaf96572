from variants.diagram import Diagram
from variants.parts.orders import LastManOrder
from variants.plugin import Variant
from variants.rule import Rule


class LastMan(Variant):
    slug = "last-man"
    name = "Last Man"
    summary = "Your rearmost checker takes the whole roll if it can."
    rules = (
        "Play regular backgammon, but each step goes to the checker furthest back that can move, with "
        "either die. Once a checker has moved it runs on with the rest of the roll for as long as it can: "
        "5-5 from the start is 13/8 8/3 13/8 8/3.",
        "Enter from the bar with either die. A checker that has just entered runs on only if nothing behind "
        "it can move.",
        "With all your checkers home nobody runs on: each step goes to the rearmost checker that can move. "
        "So checkers move down while they can, and come off only when they can't.",
    )
    rulings = (
        "A checker that moves in place of a blocked last man runs on just as he would.",
        "The rule for home starts as soon as your last checker gets there, even in the middle of a roll.",
        "The duty to play both dice comes before these rules.",
    )
    diagrams = (
        Diagram("6-2: the last man takes the whole roll.", (6, 2), "24/16"),
        Diagram(
            "5-5: the last men are blocked. A stand-in runs as far as it can, and then another.",
            (5, 5),
            "13/3(2)",
        ),
    )

    def compose(self) -> tuple[Rule, ...]:
        return (LastManOrder(),)
