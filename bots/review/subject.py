"""Which matches have a review, and by which judge."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from bots import trained
from bots.learning.judge import Judge
from matches.models import Match, Status
from plumbing.refusals import Refusal
from variants.plugin import Variant

EDITION = 1
"""It rises with any change to the analysis or its findings, since Redis outlives an upgrade."""
MOST_ENTRIES = 12_000
"""Room for 49 games of 120 turns."""


@dataclass(frozen=True)
class Subject:
    match: Match
    judge: Judge

    @classmethod
    def of(cls, match: Match) -> "Subject":
        """Or a `Refusal` that says why there is no review."""
        if not match.state.over:
            raise Refusal("not-finished", "A match is reviewed only once it is over.")
        if match.status != Status.FINISHED:
            raise Refusal("not-finished", "This match was called off, so it has no review.")
        if not match.state.begun:
            raise Refusal("no-play", "This match ended before play began, so there is nothing to review.")
        if _goes_on(match):
            raise Refusal("not-finished", "This match was put back where it stood, and is still going on.")
        if match.seq > MOST_ENTRIES:
            raise Refusal("too-long", f"A review reads at most {MOST_ENTRIES:,} log entries.")
        judge = trained.require_judge(match)
        if match.rules_version != match.plugin.rules_version:
            raise Refusal("rules-changed", f"The rules of {match.plugin.name} have changed since this match.")
        return cls(match, judge)

    @cached_property
    def key(self) -> str:
        """New weights give a new key, and so does another match that a restored backup gives this id."""
        digest = hashlib.sha256(f"{EDITION} {self.match.pk} {self.match.secret}".encode())
        # A menu's judge may borrow the networks of the games on it.
        for judge in (self.judge, *map(trained.judge_for, _menu(self.match.plugin))):
            digest.update(judge.network.digest.encode() if judge else b"-")
        return digest.hexdigest()


def _menu(variant: Variant) -> list[Variant]:
    start = variant.initial_state
    slugs = variant.choices(start) if variant.offers_choices else ()
    return [variant.in_force(variant.choose(start, slug)) for slug in slugs]


def _goes_on(match: Match) -> bool:
    """Whether a live match may have taken over its position, directly or through others lost on time."""
    later = Match.objects.open().filter(pk__gt=match.pk, first=match.first_id, second=match.second_id)
    return match.reason == "timeout" and later.filter(variant=match.variant, start__isnull=False).exists()
