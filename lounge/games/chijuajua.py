"""Dana's Chijuajua Craps: set scoring dice aside, and bank before a roll brings nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lounge.games import chijuajua_text
from lounge.games.chijuajua_scoring import Score, score
from lounge.games.dealer import Dealer
from lounge.games.dice import HANDFUL, Dice, picks, split, spoken
from lounge.games.game import Json, Move, Row, TableGame, replaced
from variants.options import Switch
from variants.rule import who

GOAL, FIRST_BANK, LATER_BANK = 10_000, 1500, 250
OUTLOOK = {1: (0.33, 160), 2: (0.56, 105), 3: (0.72, 125), 4: (0.84, 200), 5: (0.92, 450)}
"""For the bot, by the number of dice: the chance that a roll scores, and roughly what rolling on adds."""


@dataclass(frozen=True)
class Turn:
    seat: int
    roll: Dice = ()
    """The dice that lie in the middle; none before the first roll."""
    aside: tuple[Dice, ...] = ()
    """From each roll since all five were last picked up."""
    points: int = 0


@dataclass(frozen=True)
class State:
    turn: Turn
    banks: tuple[tuple[int, ...], ...]
    """By seat, what each turn brought: 0 if it crapped out."""
    on_board: tuple[int, ...] = ()
    last: Turn | None = None
    """The turn before, as it ended."""

    @property
    def totals(self) -> list[int]:
        return [sum(banks) for banks in self.banks]

    @property
    def needed(self) -> int:
        return LATER_BANK if self.turn.seat in self.on_board else FIRST_BANK


class Chijuajua(TableGame[State]):
    slug = "chijuajua"
    name = "Dana's Chijuajua Craps"
    summary = "Push your luck with five dice, and be the first to bank 10,000."
    rules = chijuajua_text.RULES
    rulings = chijuajua_text.RULINGS
    state_type = State

    original = Switch(False, label="Original scoring: fours and straights pay less")

    def start(self, size: int, dealer: Dealer) -> State:
        first = dealer.lot(size)
        dealer.say(f"{who(first)} goes first.", first=first)
        return State(Turn(first), ((),) * size)

    def turn(self, state: State) -> int | None:
        return None if max(state.totals) >= GOAL else state.turn.seat

    def _choices(self, roll: Dice) -> list[tuple[list[int], Score]]:
        """What may be set aside."""
        scores = ((pick, score(split(roll, pick)[0], self.original)) for pick in picks(roll))
        choices = [(pick, scored) for pick, scored in scores if scored]
        return [choice for choice in choices if len(choice[0]) == HANDFUL] or choices

    def moves(self, state: State, seat: int) -> list[Move]:
        if seat != self.turn(state):
            return []
        moves = []
        for pick, scored in self._choices(state.turn.roll):
            moves.append(Move("keep", {"dice": pick}))
            if len(pick) < HANDFUL and state.turn.points + scored.points >= state.needed:
                moves.append(Move("bank", {"dice": pick}))
        return moves or [Move("roll")]

    def apply(self, state: State, seat: int, move: Move, dealer: Dealer) -> State:
        if move.type != "roll":
            state = self._set_aside(state, move.details["dice"], dealer)
        if move.type != "bank":
            return self._roll(state, dealer)
        points = state.turn.points
        dealer.say(f"{who(seat)} banks {points:,} and has {state.totals[seat] + points:,}.", "click")
        return _passed_on(_boarded(state, dealer), points)

    def _set_aside(self, state: State, pick: list[int], dealer: Dealer) -> State:
        turn = state.turn
        kept, rest = split(turn.roll, pick)
        scored = next(scored for each, scored in self._choices(turn.roll) if each == pick)
        dealer.say(f"{who(turn.seat)} sets aside {spoken(kept)} for {scored.points:,}.")
        state = replace(state, turn=Turn(turn.seat, rest, (*turn.aside, kept), turn.points + scored.points))
        return _boarded(state, dealer) if scored.boards else state

    def _roll(self, state: State, dealer: Dealer) -> State:
        turn = state.turn
        roll = dealer.roll(len(turn.roll) or HANDFUL)
        state = replace(state, turn=replace(turn, roll=roll, aside=turn.aside if turn.roll else ()))
        dealer.say(
            f"{who(turn.seat)} rolls {spoken(roll)}.", "roll", thrown=[*range(len(roll))], faces=[*roll]
        )
        if self._choices(roll):
            return state
        lost = f" and loses {turn.points:,}" if turn.points else ""
        dealer.say(f"{who(turn.seat)} craps out{lost}.", "hit")
        return _passed_on(state, 0)

    def view(self, state: State, seat: int | None) -> Json:
        last, choices = state.last, self._choices(state.turn.roll)
        return {
            "goal": GOAL,
            "totals": state.totals,
            "on_board": list(state.on_board),
            "needed": state.needed,
            "turn": _shown(state.turn),
            "choices": [{"dice": pick, "points": s.points} for pick, s in choices],
            "must_roll": any(len(pick) == HANDFUL for pick, _ in choices),
            "last": last and _shown(last) | {"banked": state.banks[last.seat][-1] > 0},
        }

    def bot(self, view: Json, seat: int, moves: Sequence[Move]) -> Move:
        gains = {tuple(choice["dice"]): choice["points"] for choice in view["choices"]}

        def worth(move: Move) -> float:
            pick = tuple(move.details.get("dice", ()))
            points: int = view["turn"]["points"] + gains.get(pick, 0)
            if move.type == "bank":
                return float("inf") if view["totals"][seat] + points >= GOAL else points
            safe, more = OUTLOOK[len(view["turn"]["roll"]) - len(pick) or HANDFUL]
            return safe * points + more

        return max(moves, key=worth)

    def sheet(self, state: State) -> list[Row]:
        rows = [
            Row(f"Turn {at + 1}", [banks[at] if at < len(banks) else "" for banks in state.banks])
            for at in range(max(map(len, state.banks)))
        ]
        return [*rows, Row("Total", state.totals)]

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, total in enumerate(state.totals) if total >= GOAL)


def _boarded(state: State, dealer: Dealer) -> State:
    seat = state.turn.seat
    if seat in state.on_board:
        return state
    dealer.say(f"{who(seat)} is on the board.", "rules")
    return replace(state, on_board=(*state.on_board, seat))


def _passed_on(state: State, banked: int) -> State:
    seat = state.turn.seat
    banks = replaced(state.banks, seat, (*state.banks[seat], banked))
    return replace(state, turn=Turn((seat + 1) % len(banks)), banks=banks, last=state.turn)


def _shown(turn: Turn) -> Json:
    aside = [list(dice) for dice in turn.aside]
    return {"seat": turn.seat, "roll": list(turn.roll), "aside": aside, "points": turn.points}
