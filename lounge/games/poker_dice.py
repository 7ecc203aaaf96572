"""Poker Dice: one roll, a second for a chip, and the best hand takes the pot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from lounge.games import poker_dice_text
from lounge.games.dealer import Dealer
from lounge.games.dice import HANDFUL, Dice, picks, split, spoken
from lounge.games.game import Json, Move, Row, TableGame, replaced, to_the_left
from lounge.games.poker_hands import FACES, Ranking, chances
from variants.options import Number, OneOf, Switch
from variants.rule import who

CHIPS = 20


@dataclass(frozen=True)
class Showdown:
    hands: tuple[Dice, ...]
    """By seat; empty for whoever was not in it."""
    best: tuple[int, ...]
    """Several seats if they tied."""
    pot: int


@dataclass(frozen=True)
class State:
    chips: tuple[int, ...]
    first: int
    pot: int = 0
    playing: tuple[int, ...] = ()
    """The seats that are in for this pot."""
    waiting: tuple[int, ...] = ()
    """Those of them who have yet to finish their turn, in order."""
    hands: tuple[Dice, ...] = ()
    """By seat; empty before the roll."""
    latest: tuple[int, Dice] | None = None
    """Who rolled last, and their dice, which stay on show until the next roll."""
    showdown: Showdown | None = None
    stacks: tuple[tuple[int, ...], ...] = ()
    """Everyone's chips after each pot."""


class PokerDice(TableGame[State]):
    slug = "poker-dice"
    name = "Poker Dice"
    summary = "Roll five dice, pay a chip to roll some again, and take the pot with the best hand."
    rules = poker_dice_text.RULES
    rulings = poker_dice_text.RULINGS
    state_type = State

    pots = Number(10, label="Pots", lowest=1, highest=100)
    kickers = Switch(False, label="Kickers count: the spare dice break a tie")
    wild = OneOf(None, label="Wild number", among={None: "none"} | {face: str(face) for face in FACES})

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.kickers, self.wild)

    def start(self, size: int, dealer: Dealer) -> State:
        return self._ante(State((CHIPS,) * size, dealer.lot(size)), dealer)

    def turn(self, state: State) -> int | None:
        return state.waiting[0] if state.waiting else None

    def begins_turn(self, state: State) -> bool:
        return bool(state.waiting) and not state.hands[state.waiting[0]]

    def moves(self, state: State, seat: int) -> list[Move]:
        if seat != self.turn(state):
            return []
        if not state.hands[seat]:
            return [Move("roll")]
        drop = [Move("drop")] if len(state.playing) > 1 else []
        again = picks(state.hands[seat]) if state.chips[seat] else []
        return [Move("stand"), *drop, *(Move("reroll", {"dice": pick}) for pick in again)]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> State:
        dice = state.hands[seat]
        if move.type == "roll":
            dice = dealer.roll(HANDFUL)
            dealer.say(
                f"{who(seat)} rolls {self._told(dice)}.", "roll", thrown=[*range(HANDFUL)], faces=[*dice]
            )
            return _holding(state, seat, dice)
        if move.type == "reroll":
            state = self._reroll(state, seat, move.details["dice"], dealer)
        elif move.type == "drop":
            dealer.say(f"{who(seat)} drops out.", "step")
            state = replace(state, playing=tuple(each for each in state.playing if each != seat))
        else:
            dealer.say(f"{who(seat)} stands with {self.ranking.hand(dice).name}.", "step")
        state = replace(state, waiting=state.waiting[1:])
        return state if state.waiting else self._show(state, dealer)

    def _told(self, dice: Dice) -> str:
        return f"{spoken(dice)}: {self.ranking.hand(dice).name}"

    def _reroll(self, state: State, seat: int, pick: list[int], dealer: Dealer) -> State:
        fresh = dict(zip(pick, dealer.roll(len(pick)), strict=True))
        dice = tuple(fresh.get(at, face) for at, face in enumerate(state.hands[seat]))
        text = f"{who(seat)} pays a chip, rolls {len(pick)} again and has {self._told(dice)}."
        dealer.say(text, "roll", thrown=pick, faces=[*dice])
        return replace(_holding(state, seat, dice), chips=_paid(state.chips, [seat], -1), pot=state.pot + 1)

    def _ante(self, state: State, dealer: Dealer) -> State:
        playing = _solvent(state.chips)
        dealer.say(f"Pot {len(state.stacks) + 1} of {self.pots}: {len(playing)} players ante a chip each.")
        return _lined_up(
            replace(state, playing=playing, chips=_paid(state.chips, playing, -1), pot=len(playing))
        )

    def _show(self, state: State, dealer: Dealer) -> State:
        hands = {seat: self.ranking.hand(state.hands[seat]) for seat in state.playing}
        top = max(hands.values())
        best = tuple(seat for seat in hands if hands[seat] == top)
        shown = tuple(dice if seat in hands else () for seat, dice in enumerate(state.hands))
        state = replace(state, showdown=Showdown(shown, best, state.pot))
        if len(best) > 1:
            tied = f"{', '.join(map(who, best[:-1]))} and {who(best[-1])}"
            dealer.say(f"{tied} tie with {top.name}. One tie, all tie: the pot is played again.", "rules")
            return _lined_up(state)
        dealer.say(f"{who(best[0])} takes the pot of {state.pot} with {top.name}.", "hit")
        chips = _paid(state.chips, best, state.pot)
        state = replace(state, chips=chips, pot=0, stacks=(*state.stacks, chips))
        if len(state.stacks) == self.pots or len(_solvent(chips)) < 2:
            return state
        return self._ante(replace(state, first=to_the_left(state.first, _solvent(chips))), dealer)

    def view(self, state: State, seat: int | None) -> Json:
        def shown(hands: Sequence[Dice]) -> list[Json | None]:
            return [{"dice": list(d), "name": self.ranking.hand(d).name} if d else None for d in hands]

        done = {s: self.ranking.hand(state.hands[s]) for s in state.playing if s not in state.waiting}
        last, latest = state.showdown, state.latest
        return {
            "number": len(state.stacks) + bool(state.waiting),
            "pot": state.pot,
            "chips": list(state.chips),
            "playing": list(state.playing),
            "waiting": list(state.waiting),
            "hands": shown(state.hands),
            "latest": latest and {"seat": latest[0], "hand": shown([latest[1]])[0]},
            "leaders": [each for each, hand in done.items() if hand == max(done.values())],
            "showdown": last and {"hands": shown(last.hands), "best": list(last.best), "pot": last.pot},
        }

    def bot(self, view: Json, seat: int, moves: Sequence[Move]) -> Move:
        """Takes the most chips on average. It never drops out, as standing is free and a tie may come."""
        if len(moves) == 1:
            return moves[0]
        ranking, dice = self.ranking, view["hands"][seat]["dice"]
        to_beat = [ranking.hand(view["hands"][leader]["dice"]) for leader in view["leaders"]]
        rolls_to_come = 2 * (len(view["waiting"]) - 1)

        @cache
        def chance(kept: Dice) -> float:
            if missing := HANDFUL - len(kept):
                return sum(p * chance(tuple(sorted(kept + roll))) for roll, p in chances(missing).items())
            hand = ranking.hand(kept)
            if to_beat and hand < to_beat[0]:
                return 0
            return ranking.percentile(hand) ** rolls_to_come / (1 + to_beat.count(hand))

        def worth(move: Move) -> float:
            price = move.type == "reroll"
            _, kept = split(dice, move.details.get("dice", []))
            # Rounded, so that a sure win stands and doesn't roll for the sake of a rounding error.
            return round(chance(tuple(sorted(kept))) * float(view["pot"] + price) - price, 6)

        return max((move for move in moves if move.type != "drop"), key=worth)

    def sheet(self, state: State) -> list[Row]:
        before = ((CHIPS,) * len(state.chips), *state.stacks)
        rows = [
            Row(f"Pot {at + 1}", [f"{now - was:+}" for was, now in zip(before[at], after, strict=True)])
            for at, after in enumerate(state.stacks)
        ]
        return [*rows, Row("Chips", list(state.chips))]

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, chips in enumerate(state.chips) if chips == max(state.chips))


def _solvent(chips: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, held in enumerate(chips) if held)


def _paid(chips: Sequence[int], seats: Sequence[int], amount: int) -> tuple[int, ...]:
    return tuple(held + amount * (seat in seats) for seat, held in enumerate(chips))


def _holding(state: State, seat: int, dice: Dice) -> State:
    return replace(state, hands=replaced(state.hands, seat, dice), latest=(seat, dice))


def _lined_up(state: State) -> State:
    """With everyone who is in yet to roll."""
    size = len(state.chips)
    order = sorted(state.playing, key=lambda seat: (seat - state.first) % size)
    return replace(state, waiting=tuple(order), hands=((),) * size)
