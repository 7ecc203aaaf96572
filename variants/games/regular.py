from variants.diagram import Diagram
from variants.plugin import CubeUse, Variant


class Regular(Variant):
    slug = "regular"
    name = "Regular Backgammon"
    summary = "Hitting is safe, and the first to bear off wins."
    cube = CubeUse.ON
    rules = (
        "You have fifteen checkers: two on your 24 point, five on 13, three on 8 and five on 6. They travel "
        "from 24 down to your home board, points 1 to 6. To begin, each player throws one die; the higher "
        "die starts, and plays both. A tie is thrown again.",
        "Each die moves one checker, and a double is played four times. You can't land on two or more of "
        "your opponent's checkers. Landing on one alone, even on your way, hits it and puts it on the bar. "
        "While you have a checker on the bar you must enter it before moving any other.",
        "You must play as many dice as you can. If you could play either die but not both, play the higher.",
        "Once all your checkers are home you bear off. A die takes a checker from its own point or, when it "
        "is higher than your highest checker, from that checker's point.",
        "The first to bear off all fifteen wins 1 point; 2 (a gammon) if the loser has none off; 3 (a "
        "backgammon) if the loser also has a checker on the bar or in the winner's home board.",
        "With the cube, you may double before you roll if the cube is in the middle or yours. Your opponent "
        "takes, and owns the cube, or drops, and loses what the game was worth before. When a player first "
        "comes within a point of the match, the next game (the Crawford game) has no cube.",
        "On your turn you may offer to resign for 1, 2 or 3 points, which your opponent may refuse. You may "
        "resign the whole match at any time.",
    )
    rulings = (
        "A play that bears off your last checker is complete, even with a die left over.",
        "There is no Jacoby rule, and there are no beavers or automatic doubles.",
        "The cube stops at 64, and is not used in a match to one point.",
    )
    diagrams = (
        Diagram(
            "3-1 at the start: two checkers land together on the 5 point, and close it.", (3, 1), "8/5 6/5"
        ),
        Diagram(
            "The 6 lands on a lone checker and sends it to the bar. The 2 runs on.",
            (6, 2),
            "24/18*/16",
            theirs={24: 2, 13: 4, 8: 3, 7: 1, 6: 5},
        ),
    )
