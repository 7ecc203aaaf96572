"""Going through a match, and putting each change in the chances down to the dice or to a player."""

from bots.learning.judge import Judge
from bots.review import judging
from bots.review.findings import Review, Turn
from bots.review.steps import Step
from bots.thinking import judges, sage
from bots.thinking.advice import Adviser
from matches.state import Kind

OWN_NETWORK = "Boxcars' own network"
_CONCESSIONS = (Kind.RESIGN, Kind.ACCEPT, Kind.RESIGN_MATCH, Kind.TIMEOUT, Kind.WALKOVER)


def name_of(judge: Judge) -> str:
    return sage.name() if sage.knows(judge.variant) else OWN_NETWORK


class Analysis:
    """It reads a step at a time. Given its `review`, another can go on where it stopped."""

    def __init__(self, judge: Judge, review: Review | None = None) -> None:
        self.judge, self.review = judge, review or Review([], name_of(judge))
        self._last: tuple[Adviser, float] | None = None

    def read(self, step: Step) -> None:
        if not self._last or self._last[0].match != step.before:
            self._last = (adviser := judges.adviser(self.judge, step.before)), _chances(adviser)
        (before, was), review = self._last, self.review
        if not review.turns:
            review.turns.append(Turn(0, step.before.game_number, was))
        if step.after is step.before:  # A pause, say, or a tied opening roll.
            return
        _, now = self._last = (after := before.at(step.after)), _chances(after)
        gained = now - was
        if step.kind in _CONCESSIONS and "result" in step.data:
            review.accounts[gained > 0].conceded += abs(gained)
        else:
            if decision := judging.decision(before, step):
                review.note(decision)
                gained += -decision.cost if decision.seat else decision.cost
            # What no decision cost is the roller's luck, so the accounts always add up to the result.
            roller = step.data["mover"] if step.kind is Kind.ROLL else step.before.game.mover
            review.accounts[roller or 0].luck += -gained if roller else gained
        if step.kind in (Kind.PLAY, Kind.TAKE) or "result" in step.data:
            review.turns.append(Turn(step.seq, step.before.game_number, now))


def _chances(adviser: Adviser) -> float:
    result = adviser.match.result
    return float(result.winner == 0) if result else float(adviser.chances(0))
