"""Going through a match's log, and putting each change in the chances down to the dice or to a player."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

from bots.advice import Advice
from bots.learning.judge import Judge
from bots.review.findings import Mistake, Option, Review, Turn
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
        self._advice = Advice(before.judge, self.state.play)
        if kind is Kind.ROLL and seat is None:
            self._opening(before, outcome["dice"])
        elif kind in _CONCESSIONS and "result" in outcome:
            gained = self._chances() - before.chances(0)
            self.review.accounts[gained > 0].conceded += abs(gained)
        elif seat is not None:
            self._action(before, seq, kind, seat, data)
        if kind in (Kind.PLAY, Kind.TAKE) or "result" in outcome:
            self.review.turns.append(Turn(seq, before.match.game_number, self._chances()))

    def _chances(self) -> float:
        result = self.state.play.result
        return float(result.winner == 0) if result else self._advice.chances(0)

    def _opening(self, before: Advice, dice: list[int]) -> None:
        """One throw settles who starts, and with what. Its luck is the starter's."""
        match, starter = before.match, int(dice[1] > dice[0])
        own, other = (
            Advice(before.judge, replace(match, game=replace(match.game, mover=seat))).rolls()
            for seat in (starter, 1 - starter)
        )
        expected = (fmean(own.values()) + 1 - fmean(other.values())) / 2
        self.review.accounts[starter].luck += own[Roll(max(dice), min(dice))] - expected

    def _action(self, before: Advice, seq: int, kind: Kind, seat: int, data: Mapping[str, Any]) -> None:
        account = self.review.accounts[seat]
        if kind is Kind.ROLL:
            rolls = before.rolls()
            expected = fmean(rolls.values(), [2 - roll.is_double for roll in rolls])
            account.luck += rolls[Roll(max(data["dice"]), min(data["dice"]))] - expected
        if kind in (Kind.DOUBLE, Kind.TAKE, Kind.DROP) or (kind is Kind.ROLL and before.match.may_double):
            account.cube += _cube_cost(before, kind)
        if kind is Kind.CHOOSE:
            menu = before.choices()
            account.choices += max(0, next(iter(menu.values())) - menu[data["variant"]])
        if kind is Kind.PLAY and (mistake := _mistake(before, seq, data["play"])):
            self.review.note(mistake)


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
