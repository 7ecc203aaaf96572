"""Playing cards. A card is its rank and suit, such as "TH" for the ten of hearts."""

Card = str
RANKS = "23456789TJQKA"
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS: tuple[Card, ...] = ("*R", "*B")


def spoken(card: Card) -> str:
    """For the running account."""
    return "a joker" if card in JOKERS else card[0].replace("T", "10") + SUITS[card[1]]
