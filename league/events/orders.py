"""What an admin can order once an event has started. `rulings` carries an order out."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from league.events import entries
from league.events.bracket import Bracket
from league.events.settle import busy, seat
from league.models import Entry, Event, Player, Ruling, Slot
from league.models.slots import Outcome
from league.results import standings
from matches import interventions
from matches.models import OPEN, Match
from matches.state import Hold
from plumbing.refusals import Refusal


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


@dataclass
class Case:
    """An order, and the event as it stands."""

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


Done = tuple[str, *tuple[Player | None, ...]]
"""What to log, and the players that it names."""


def _hold(case: Case, *, pausing: bool) -> Done:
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


def _add_time(case: Case) -> Done:
    seconds, match = case.order.seconds, case.match
    if not interventions.add_time(match.pk, match.player_ids.index(case.player.pk), seconds, now=case.now):
        raise Refusal(
            "match-over", "The time had run out already. Put the match back where it stood instead."
        )
    return f"gave {{0}} {seconds} seconds more", case.player


def _set_clock(case: Case) -> Done:
    if case.match.timed:
        raise Refusal("wrong-phase", "That match is on the clock already.")
    if not interventions.set_clock(case.match.pk, now=case.now):
        raise Refusal("match-over", "That match ended just now.")
    return "put {0} v {1} on the clock", case.slot.first, case.slot.second


def _award(case: Case) -> Done:
    return "awarded {0} the match against {1}", *_rule(case, Outcome.WALKOVER)


def _enter_result(case: Case) -> Done:
    slot, winner, what = case.slot, case.player, "recorded that {0} beat {1}"
    if score := case.order.score:
        _check_score(score, case.event.terms_before_final(case.bracket.before_final(slot))["length"])
        what += f" by {score[0]} to {score[1]}"
    by_seat = score[::-1] if score and winner != slot.first else score
    return what, *_rule(case, Outcome.PLAYED, by_seat, slot.ruling.attachment_id if slot.ruling else None)


def _rule(
    case: Case, outcome: Outcome, score: list[int] | None = None, attachment_id: int | None = None
) -> tuple[Player, Player | None]:
    """Decide the slot for the order's player. Returns the winner and the loser."""
    slot, winner = case.slot, case.player
    slot.ruling = Ruling.objects.create(
        first_id=slot.player_ids[0],
        second_id=slot.player_ids[1],
        winner=winner,
        outcome=outcome,
        score=score,
        attachment_id=attachment_id,
        at=slot.decided_at or case.now,  # A correction keeps the result's place in the order of ratings.
    )
    slot.save(update_fields=["ruling"])
    _reinstate(case, winner.pk)
    return winner, slot.second if winner == slot.first else slot.first


def _check_score(score: list[int], length: int) -> None:
    """The winner may be past the length, by a gammon or the cube."""
    won, lost = score
    if not lost < length <= won:
        problem = (
            f"A match to {length} can't end {won} to {lost}: the winner reaches {length}, and the loser "
            "doesn't. If it was cut short, leave the score out."
        )
        raise Refusal("invalid", problem, status=400, fields={"score": [problem]})


def _replay(case: Case) -> Done:
    slot = case.slot
    if not (slot.match or slot.ruling):
        raise Refusal("wrong-phase", "Nothing has been played in that slot.")
    _clear(case)
    return "ordered {0} v {1} to be replayed", slot.first, slot.second


def _restore(case: Case) -> Done:
    slot = case.slot
    if not (old := slot.match):
        raise Refusal("wrong-phase", "Nothing has been played in that slot.")
    if not all(map(case.event.league.membership, old.players)):
        raise Refusal("wrong-phase", "One of them is suspended, or has left the league.")
    _clear(case)
    if not case.event.slow and busy(case.event.league, besides=case.event).intersection(slot.player_ids):
        raise Refusal(
            "wrong-phase", "One of them has a match open in another event. Try again when it is over."
        )
    seat(case.event, slot, restored := interventions.restore(old, now=case.now))
    if case.event.paused:
        interventions.pause(restored.pk, Hold.EVENT, now=case.now)
    return "put {0} v {1} back where it stood", slot.first, slot.second


def _clear(case: Case) -> None:
    slot = case.slot
    if slot.match:
        interventions.void(slot.match.pk, now=case.now)
    slot.match = slot.ruling = None
    slot.save(update_fields=["match", "ruling"])
    _reinstate(case, *slot.player_ids)


def _reinstate(case: Case, *player_ids: int) -> None:
    """Bring back those who withdrew or were disqualified. Whoever is suspended, or has left, stays out."""
    in_good_standing = case.event.league.members.in_good_standing().filter(player__in=player_ids)
    case.event.entries.filter(player__in=in_good_standing.values("player")).update(state=Entry.State.ENTERED)


def _disqualify(case: Case) -> Done:
    entry = entries.find(case.event, case.player)
    if entry.state == Entry.State.DISQUALIFIED:
        raise Refusal("wrong-phase", f"{case.player} is disqualified already.")
    if entry.place == 1:
        raise Refusal("wrong-phase", "Award the final to the other player first.")
    case.event.entries.filter(pk=entry.pk).update(state=Entry.State.DISQUALIFIED)
    return "disqualified {0}", case.player


def _seat_latecomer(case: Case) -> Done:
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


TYPES: dict[str, Callable[[Case], Done]] = {
    "pause": partial(_hold, pausing=True),  # slot, or none for the event
    "resume": partial(_hold, pausing=False),
    "add-time": _add_time,  # slot, player, seconds
    "set-clock": _set_clock,  # slot
    "award": _award,  # slot, player
    "result": _enter_result,  # slot, player, score
    "replay": _replay,  # slot
    "restore": _restore,
    "disqualify": _disqualify,  # player
    "seat": _seat_latecomer,
}
