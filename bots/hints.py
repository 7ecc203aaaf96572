"""Hints, which exist only in practice against a bot."""

from typing import Any, NamedTuple

from bots.thinking.advice import Advice, accepts
from bots.trained import require_judge
from matches.models import Match
from matches.state import Kind
from plumbing import workers
from plumbing.refusals import Refusal
from plumbing.throttle import Limit
from variants import notation
from variants.match import Phase

HINTS = Limit(60, "hints", 120)


class Suggestion(NamedTuple):
    type: Kind
    chances: float
    """The asker's, of winning the match after it."""
    play: str | None = None
    variant: str | None = None


def is_practice(match: Match, user: Any) -> bool:
    """Whether `user` is the one person in a challenge against a bot."""
    if not match.optional or (seat := match.seat_of(user.pk)) is None:
        return False
    return (match.first_is_bot, match.second_is_bot) == (seat == 1, seat == 0)


def suggest(match: Match, user: Any) -> list[Suggestion]:
    """What the expert would do, and then its rivals. It takes no lock, and so speaks of `match.seq`."""
    if not is_practice(match, user):
        raise Refusal("not-practice", "Hints are only for your own challenge against a bot.", status=403)
    state = match.state
    if state.over:
        raise Refusal("match-over", "The match is over.")
    if state.holds:
        raise Refusal("paused", "The match is paused.")
    if not state.begun or state.play.turn != match.seat_of(user.pk):
        raise Refusal("not-your-turn", "A hint is for your own turn.")
    HINTS.spend(user.pk)
    return workers.QUICK.run(_advise, match)


def _advise(match: Match) -> list[Suggestion]:
    return _suggestions(Advice(require_judge(match), match.state.play))


def _suggestions(advice: Advice) -> list[Suggestion]:
    match = advice.match
    if match.phase is Phase.PLAY:
        return [
            Suggestion(Kind.PLAY, each, notation.write(play.steps)) for play, each in advice.plays(fewest=3)
        ]
    if match.phase is Phase.CHOOSE:
        return [Suggestion(Kind.CHOOSE, each, variant=slug) for slug, each in advice.choices().items()]
    if match.offer:
        seat = 1 - match.offer.seat
        yes = Suggestion(Kind.ACCEPT, advice.stakes(seat).after(match.offer.points))
        no = Suggestion(Kind.REFUSE, advice.chances(seat))
        return [yes, no] if accepts(yes.chances, no.chances) else [no, yes]
    cube = advice.cube()
    if match.phase is Phase.DOUBLE:
        yes, no = Suggestion(Kind.TAKE, 1 - cube.taken), Suggestion(Kind.DROP, 1 - cube.dropped)
        return [yes, no] if cube.takes else [no, yes]
    yes, no = Suggestion(Kind.DOUBLE, min(cube.taken, cube.dropped)), Suggestion(Kind.ROLL, cube.kept)
    return [yes, no] if cube.doubles else [no, yes]
