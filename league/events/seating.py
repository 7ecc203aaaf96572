"""Who comes to a slot from the slots that feed it."""

from collections.abc import Iterator

from league.events.graph import Graph
from league.formats.format import Losers
from league.models import Entry, Slot
from league.models.slots import Outcome


def fill(slot: Slot, graph: Graph) -> bool:
    """Seat whoever has earned it. Says whether it is settled who comes, or that nobody does."""
    graph.explore([slot])
    settled, arrivals = True, {}
    for seat in ("first", "second"):
        if feeder := graph.slots.get(getattr(slot, f"{seat}_feeder_id")):
            player = feeder.winner_id
            if getattr(slot, f"{seat}_is_loser"):
                feeder, player = _loser(feeder, slot, graph)
            arrivals[f"{seat}_id"], settled = player, settled and feeder.decided
    vars(slot).update(arrivals)
    return settled


def depending_on(slot: Slot, graph: Graph) -> Iterator[Slot]:
    """The slots that it feeds, and those that wait for the first match of one of its players."""
    yield from graph.fed_by(slot)
    for feeder in graph.feeders(slot):
        if feeder.section == slot.section and feeder.outcome in (Outcome.BYE, Outcome.WALKOVER):
            yield from (
                each for each in depending_on(feeder, graph) if each.losers == Losers.OF_A_FIRST_MATCH
            )


def _loser(feeder: Slot, slot: Slot, graph: Graph) -> tuple[Slot, int | None]:
    """With the slot that decides it."""
    loser = feeder.loser_id
    if slot.losers == Losers.OF_A_FIRST_MATCH:
        feeder, loser = _of_a_first_match(feeder, graph)
    elif slot.losers == Losers.WHO_CAME and loser in feeder.missed_by:
        loser = None
    return feeder, None if loser and _is_barred(loser, slot) else loser


def _of_a_first_match(slot: Slot, graph: Graph) -> tuple[Slot, int | None]:
    """Follow whoever goes on from here without playing."""
    unplayed = None
    while slot.winner_id and slot.outcome != Outcome.PLAYED and unplayed in (None, slot.winner_id):
        if not (onward := [each for each in graph.fed_by(slot) if each.section == slot.section]):
            break
        unplayed, slot = slot.winner_id, onward[0]
    return slot, slot.loser_id if slot.outcome == Outcome.PLAYED and unplayed in (
        None,
        slot.loser_id,
    ) else None


def _is_barred(loser: int, slot: Slot) -> bool:
    """Nobody who is disqualified takes a seat for losers, though what they played or won there stands."""
    if slot.event.scoring_version == 1:
        return False
    if loser in slot.player_ids and (
        slot.under_way or slot.outcome == Outcome.PLAYED or slot.winner_id == loser
    ):
        return False
    return slot.event.entries.filter(player=loser, state=Entry.State.DISQUALIFIED).exists()
