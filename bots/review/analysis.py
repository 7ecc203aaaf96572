"""Going through a match's log, and putting each change in the chances down to the dice or to a player."""

from collections.abc import Mapping
from typing import Any

from bots.learning.judge import Judge
from bots.review.findings import Mistake, Option, Review, Turn
from bots.thinking.advice import Advice
from matches.state import Kind, MatchState, advance
from variants import notation, position_id
from variants.board import Roll

_CONCESSIONS = (Kind.RESIGN, Kind.ACCEPT, Kind.RESIGN_MATCH, Kind.TIMEOUT, Kind.WALKOVER)


class Analysis:
    """It reads an entry at a time. Given its `state` and `review`, another can go on where it stopped."""

    def __init__(self, judge: Judge, state: MatchState, review: Review | None = None) -> None:
        self.state = state
        self._advice = Advice(judge, state.play)
        self.review = review or Review([Turn(0, state.play.game_number, self._chances())])

    def read(self, seq: int, kind: Kind, seat: int | None, data: Mapping[str, Any]) -> None:
        before = self._advice
        self.state, outcome = advance(self.state, kind, seat, data)
        if self.state.play is before.match:  # A pause, say, or a tied opening roll.
            return
        was, accounts = self._chances(), self.review.accounts
        self._advice = Advice(before.judge, self.state.play)
        gained = self._chances() - was
        if kind in _CONCESSIONS and "result" in outcome:
            accounts[gained > 0].conceded += abs(gained)
        else:
            if seat is not None:
                gained += self._charge(before, seq, kind, seat, data) * (-1 if seat else 1)
            # What no decision cost is the roller's luck, so the accounts always add up to the result.
            roller = outcome["mover"] if kind is Kind.ROLL else before.match.game.mover
            accounts[roller].luck += -gained if roller else gained
        if kind in (Kind.PLAY, Kind.TAKE) or "result" in outcome:
            self.review.turns.append(Turn(seq, before.match.game_number, self._chances()))

    def _chances(self) -> float:
        result = self._advice.match.result
        return float(result.winner == 0) if result else self._advice.chances(0)

    def _charge(self, before: Advice, seq: int, kind: Kind, seat: int, data: Mapping[str, Any]) -> float:
        """Enter what the decision cost, and return it."""
        account = self.review.accounts[seat]
        earlier = account.errors
        if kind in (Kind.DOUBLE, Kind.TAKE, Kind.DROP) or (kind is Kind.ROLL and before.match.may_double):
            account.cube += _cube_cost(before, kind)
        if kind is Kind.CHOOSE:
            menu = before.choices()
            account.choices += max(0, next(iter(menu.values())) - menu[data["variant"]])
        if kind is Kind.PLAY and (mistake := _mistake(before, seq, data["play"])):
            self.review.note(mistake)
        return account.errors - earlier


def _cube_cost(before: Advice, kind: Kind) -> float:
    cube = before.cube()
    if kind in (Kind.TAKE, Kind.DROP):
        return 0 if cube.takes == (kind is Kind.TAKE) else abs(cube.taken - cube.dropped)
    return 0 if cube.doubles == (kind is Kind.DOUBLE) else abs(min(cube.taken, cube.dropped) - cube.kept)


def _mistake(before: Advice, seq: int, text: str) -> Mistake | None:
    match, game = before.match, before.match.game
    play = game.read(text)
    if game.forced(play):
        return None
    ranked = before.plays(also=play)
    best, most = ranked[0]
    got = next(chances for each, chances in ranked if each.board == play.board)
    if got >= most:
        return None
    assert game.roll
    return Mistake(
        seq=seq,
        seat=game.mover,
        game=match.game_number,
        score=match.score,
        cube=match.cube if match.cube_in_play else None,
        rules=game.rules.slug,
        position=position_id.encode(game.board),
        dice=Roll(max(game.roll), min(game.roll)),
        played=Option(notation.write(play.steps), got),
        best=Option(notation.write(best.steps), most),
    )
