"""What a hand of Aunt Barbra's 31 is worth, and how the bot plays one."""

from collections.abc import Sequence
from itertools import combinations

from lounge.games.cards import SUITS, Card
from lounge.games.game import Json, Move

BEST = 31
CHESTER = 30
COURT = "JQK"


def worth(card: Card) -> int:
    return 11 if card[0] == "A" else int(card[0]) if card[0].isdigit() else 10


def score(cards: Sequence[Card], chester: bool) -> int:
    """Of the best three, so that a player who has yet to discard can be told too."""
    return max(_score(three, chester) for three in combinations(cards, 3))


def _score(hand: Sequence[Card], chester: bool) -> int:
    if chester and any(all(card[0] == rank for card in hand) for rank in COURT):
        return CHESTER
    return max(sum(worth(card) for card in hand if card[1] == suit) for suit in SUITS)


def choose(view: Json, seat: int, moves: Sequence[Move], chester: bool) -> Move:
    """It takes from the pile only to gain, so bots can't pass cards round for ever."""
    hand = view["hand"]

    def kept(discard: Move) -> tuple[int, int]:
        rest = [card for card in hand if card != discard.details["card"]]
        return score(rest, chester), sum(map(worth, rest))

    if moves[0].type == "discard":
        return max(moves, key=kept)
    now, with_pile = view["score"], score([*hand, view["pile"]], chester)
    if with_pile == BEST:
        return Move("take")
    # A knocker need only beat one rival, but every lap improves all their hands.
    rivals = sum(1 for other, tokens in enumerate(view["tokens"]) if tokens and other != seat)
    enough = min(21 + 2 * (view["turns"] // (rivals + 1)), 29) - min(rivals - 1, 3)
    if Move("knock") in moves and now >= enough and with_pile < now + 4:
        return Move("knock")
    return Move("take" if with_pile >= now + 3 else "draw")
