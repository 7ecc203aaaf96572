"""The judge that hints and reviews consult, or the reason why there is none."""

from bots import trained
from bots.learning.judge import Judge
from live.refusals import Refusal
from matches.models import Match
from variants import registry


def require_judge(match: Match) -> Judge:
    match.require_playable()
    if judge := trained.judge_for(match.plugin):
        return judge
    remedy = (
        "An admin of its league can have one trained, from the league's house variants."
        if registry.is_house(match.variant)
        else f"Whoever runs this server can train one, with “boxcars train {match.variant}”."
    )
    raise Refusal("no-network", f"No bot has learned {match.plugin.name} yet, so none can judge it. {remedy}")
