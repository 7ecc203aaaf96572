"""Carrying out an admin's order: ask first if it would undo anything, and log it with its reason."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone

from league import audit
from league.access import require_admin
from league.delivery import notes
from league.events.bracket import Bracket
from league.events.orders import TYPES, Case, Order
from league.events.settle import settle
from league.models import Act, Entry, Event, Player
from plumbing.refusals import Refusal
from variants.rule import named


class NeedsConfirming(Refusal):
    """The order would undo something. It is done if it comes again with `confirm` and undoes the same."""

    def __init__(self, deed: str, undoes: list[str], confirm: str) -> None:
        super().__init__("needs-confirming", f"This would undo: {' '.join(undoes)}")
        self.deed, self.undoes, self.confirm = deed, undoes, confirm

    def describe(self) -> dict[str, object]:
        return {"error": super().describe()["error"] | {"undoes": self.undoes, "confirm": self.confirm}}


@transaction.atomic
def carry_out(event: Event, admin: Player, order: Order, *, now: datetime | None = None) -> Act:
    """Under the league's lock, so that a second admin, or a flag, is seen before anything is decided."""
    require_admin(event.league, admin)
    settle(event, now=now)
    if event.status not in Event.DRAWN:
        raise Refusal("wrong-phase", "That is for an event that has started.")
    case = Case(event, admin, order, Bracket.of(event), now or timezone.now())
    before = _stakes(event, case.bracket)
    what, *players = TYPES[order.type](case)
    _keep_out(event, now)
    settle(event, now=now)
    after = _stakes(event, Bracket.of(event))
    # The preview is the real thing, rolled back: it cannot differ from what confirming does.
    lost = [stake for key, stake in before.items() if key not in after]
    if undoes := [stake.sentence for stake in lost]:
        confirm = hashlib.sha256(repr((order.type, order.slot, order.player, undoes)).encode()).hexdigest()
        if order.confirm != confirm[:16]:
            raise NeedsConfirming(named(what, players), undoes, confirm[:16])
    if results := sum(stake.is_result for stake in lost):
        what += f", which undid {results} result{pluralize(results)}"
    own = admin.pk in _concerned(case).union(*(stake.player_ids for stake in lost))
    if order.slot:  # A call for an admin has been answered.
        notes.take_back(event, url=case.slot.get_absolute_url())
    return audit.log(event, admin, what, *players, why=order.why, own=own)


def _keep_out(event: Event, now: datetime | None) -> None:
    """Withdraw whoever the order brings back into play, if they have since left or been suspended."""
    in_good_standing = event.league.members.in_good_standing().values("player")
    gone = event.entries.filter(state=Entry.State.ENTERED).exclude(player__in=in_good_standing)
    if gone.exists():
        settle(event, now=now, opening=0)
        gone.filter(place=None).update(state=Entry.State.WITHDRAWN)


def _concerned(case: Case) -> set[int]:
    """Whose matches the order is aimed at."""
    if case.order.slot:
        return set(case.slot.player_ids)
    if case.order.type in ("pause", "resume"):
        return {
            pk for slot in case.bracket.slots if slot.match and not slot.decided for pk in slot.player_ids
        }
    return case.bracket.around(case.player.pk) | Bracket.of(case.event).around(case.player.pk)


@dataclass(frozen=True)
class _Stake:
    sentence: str
    player_ids: list[int]
    is_result: bool = False


def _stakes(event: Event, bracket: Bracket) -> dict[object, _Stake]:
    """What stands in the event that someone would miss."""
    found: dict[object, _Stake] = {}
    for slot in bracket.slots:
        pair = f"{bracket.stage(slot)}, {slot.first} v {slot.second}"
        if slot.decided and len(slot.player_ids) == 2:
            result = f"the win for {slot.winner}" if slot.winner else "both being out"
            found[slot.pk, slot.match_id, slot.ruling_id] = _Stake(
                f"{pair}: {result}.", slot.player_ids, True
            )
        elif slot.under_way:
            found[slot.match_id] = _Stake(f"{pair}: the match that they are playing.", slot.player_ids)
    if champion := event.champion:
        found["champion", champion.pk] = _Stake(f"The title of {champion}.", [champion.pk])
    for entry in event.entries.filter(state=Entry.State.DISQUALIFIED).select_related("player"):
        found["out", entry.pk] = _Stake(f"The disqualification of {entry.player}.", [entry.player_id])
    return found
