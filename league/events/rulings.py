"""Mending an event: what an admin can do to it once it has started. Each act is logged with its reason."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone

from league import audit
from league.access import require_admin
from league.events import entries
from league.events.bracket import Bracket
from league.events.settle import busy, seat, settle
from league.models import Act, Entry, Event, Player, Ruling, Slot
from league.models.slots import Outcome
from league.news import notes
from league.results import standings
from live.refusals import Refusal
from matches import interventions
from matches.models import OPEN, Match
from matches.state import Hold
from variants.rule import named


@dataclass(frozen=True)
class Order:
    """What an admin asks for. Each type uses some of the fields; `TYPES` says which."""

    type: str
    why: str
    slot: int | None = None
    player: Player | None = None
    score: list[int] | None = None
    seconds: int = 60
    confirm: str = ""


class NeedsConfirming(Refusal):
    """The order would undo something. It is done if it comes again with `confirm` and undoes the same."""

    def __init__(self, deed: str, undoes: list[str], confirm: str) -> None:
        super().__init__("needs-confirming", f"This would undo: {' '.join(undoes)}")
        self.deed, self.undoes, self.confirm = deed, undoes, confirm

    def describe(self) -> dict[str, object]:
        return {"error": super().describe()["error"] | {"undoes": self.undoes, "confirm": self.confirm}}


@dataclass
class _Case:
    event: Event
    admin: Player
    order: Order
    bracket: Bracket
    now: datetime

    @property
    def slot(self) -> Slot:
        slot = next((slot for slot in self.bracket.slots if slot.pk == self.order.slot), None)
        if not slot:
            raise Refusal.invalid({"slot": ["Name one of this event's slots by its id."]})
        if len(slot.player_ids) < 2:
            raise Refusal("wrong-phase", "That slot does not have two players.")
        return slot

    @property
    def match(self) -> Match:
        if not (match := self.slot.match) or match.status not in OPEN:
            raise Refusal("match-over", "That slot has no open match.")
        return match

    @property
    def player(self) -> Player:
        player = self.order.player
        if not player or (self.order.slot and player.pk not in self.slot.player_ids):
            raise Refusal.invalid(
                {"player": ["Name one of the slot's players." if player else "Name a player."]}
            )
        return player


@transaction.atomic
def carry_out(event: Event, admin: Player, order: Order, *, now: datetime | None = None) -> Act:
    """Under the league's lock, so that a second admin, or a flag, is seen before anything is decided."""
    require_admin(event.league, admin)
    settle(event, now=now)
    if event.status not in Event.DRAWN:
        raise Refusal("wrong-phase", "That is for an event that has started.")
    case = _Case(event, admin, order, Bracket.of(event), now or timezone.now())
    before = _stakes(event, case.bracket)
    what, *players = TYPES[order.type](case)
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


def _concerned(case: _Case) -> set[int]:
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


Done = tuple[str, *tuple[Player | None, ...]]
"""What to log, and the players that it names."""


def _hold(case: _Case) -> Done:
    pausing = case.order.type == "pause"
    change, verb = (interventions.pause, "paused") if pausing else (interventions.resume, "resumed")
    if case.order.slot:
        if not change(case.match.pk, now=case.now):
            raise Refusal("wrong-phase", f"That match is {verb} already, or only the whole event is paused.")
        return f"{verb} {{0}} v {{1}}", case.slot.first, case.slot.second
    if case.event.paused == pausing or case.event.status != Event.Status.RUNNING:
        raise Refusal("wrong-phase", f"The event can't be {verb} now.")
    if not pausing:
        case.event.require_playable()
    Event.objects.filter(pk=case.event.pk).update(paused=pausing)
    for match_id in sorted(s.match.pk for s in case.bracket.slots if s.match and s.match.status in OPEN):
        change(match_id, Hold.EVENT, now=case.now)
    return (f"{verb} the event",)


def _add_time(case: _Case) -> Done:
    seconds, match = case.order.seconds, case.match
    if not interventions.add_time(match.pk, match.player_ids.index(case.player.pk), seconds, now=case.now):
        raise Refusal(
            "match-over", "The time had run out already. Put the match back where it stood instead."
        )
    return f"gave {{0}} {seconds} seconds more", case.player


def _set_clock(case: _Case) -> Done:
    if case.match.timed:
        raise Refusal("wrong-phase", "That match is on the clock already.")
    if not interventions.set_clock(case.match.pk, now=case.now):
        raise Refusal("match-over", "That match ended just now.")
    return "put {0} v {1} on the clock", case.slot.first, case.slot.second


def _rule(case: _Case) -> Done:
    slot, winner, played = case.slot, case.player, case.order.type == "result"
    loser = slot.second if winner == slot.first else slot.first
    what = "recorded that {0} beat {1}" if played else "awarded {0} the match against {1}"
    if score := case.order.score if played else None:
        _check_score(score, case.event.terms_before_final(case.bracket.before_final(slot))["length"])
        what += f" by {score[0]} to {score[1]}"
    slot.ruling = Ruling.objects.create(
        first_id=slot.player_ids[0],
        second_id=slot.player_ids[1],
        winner=winner,
        outcome=Outcome.PLAYED if played else Outcome.WALKOVER,
        score=score[::-1] if score and winner != slot.first else score,
        attachment_id=slot.ruling.attachment_id if played and slot.ruling else None,
        at=slot.decided_at or case.now,  # A correction keeps the result's place in the order of ratings.
    )
    slot.save(update_fields=["ruling"])
    _reinstate(case, winner.pk)
    return what, winner, loser


def _check_score(score: list[int], length: int) -> None:
    """The winner may be past the length, by a gammon or the cube."""
    won, lost = score
    if not lost < length <= won:
        problem = (
            f"A match to {length} can't end {won} to {lost}: the winner reaches {length}, and the loser "
            "doesn't. If it was cut short, leave the score out."
        )
        raise Refusal("invalid", problem, status=400, fields={"score": [problem]})


def _replay(case: _Case) -> Done:
    slot, restoring = case.slot, case.order.type == "restore"
    if not (slot.match or slot.ruling) or (restoring and not slot.match):
        raise Refusal("wrong-phase", "Nothing has been played in that slot.")
    old = slot.match
    if old:
        interventions.void(old.pk, now=case.now)
    slot.match = slot.ruling = None
    slot.save(update_fields=["match", "ruling"])
    _reinstate(case, *slot.player_ids)
    if not (restoring and old):
        return "ordered {0} v {1} to be replayed", slot.first, slot.second
    if not case.event.slow and busy(case.event.league, besides=case.event).intersection(slot.player_ids):
        raise Refusal(
            "wrong-phase", "One of them has a match open in another event. Try again when it is over."
        )
    seat(case.event, slot, restored := interventions.restore(old, now=case.now))
    if case.event.paused:
        interventions.pause(restored.pk, Hold.EVENT, now=case.now)
    return "put {0} v {1} back where it stood", slot.first, slot.second


def _reinstate(case: _Case, *player_ids: int) -> None:
    """Bring back those who withdrew or were disqualified. Whoever is suspended, or has left, stays out."""
    in_good_standing = case.event.league.members.in_good_standing().filter(player__in=player_ids)
    case.event.entries.filter(player__in=in_good_standing.values("player")).update(state=Entry.State.ENTERED)


def _disqualify(case: _Case) -> Done:
    entry = entries.find(case.event, case.player)
    if entry.state == Entry.State.DISQUALIFIED:
        raise Refusal("wrong-phase", f"{case.player} is disqualified already.")
    if entry.place == 1:
        raise Refusal("wrong-phase", "Award the final to the other player first.")
    case.event.entries.filter(pk=entry.pk).update(state=Entry.State.DISQUALIFIED)
    return "disqualified {0}", case.player


def _seat_latecomer(case: _Case) -> Done:
    seeds = dict(case.event.entries.values_list("player", "seed"))
    unused = [
        (case.bracket.after(slot).match is not None, -(seeds[slot.player_ids[0]] or 0), slot.pk, slot)
        for slot in case.bracket.unused_byes()
    ]
    if not unused:
        raise Refusal("no-bye", "No bye is left unused, so there is no seat for a latecomer.")
    slot = min(unused)[-1]  # The lowest seed's, and one that disturbs no waiting match if there is one.
    entry = entries.admit(case.event, case.admin, case.player)
    entry.seed = len(seeds) + 1
    entry.save(update_fields=["seed"])
    slot.second = case.player
    slot.save(update_fields=["second"])
    standings.recount(case.event.league, [case.player.pk])
    return "seated the latecomer {0} against {1}", case.player, slot.first


TYPES: dict[str, Callable[[_Case], Done]] = {
    "pause": _hold,  # slot, or none for the event
    "resume": _hold,
    "add-time": _add_time,  # slot, player, seconds
    "set-clock": _set_clock,  # slot
    "award": _rule,  # slot, player
    "result": _rule,  # slot, player, score
    "replay": _replay,  # slot
    "restore": _replay,
    "disqualify": _disqualify,  # player
    "seat": _seat_latecomer,
}
