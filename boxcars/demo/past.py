"""The demo's history. Some events are really played, move by move; most, as if at real boards."""

from datetime import datetime, timedelta
from random import Random

from bots import careful
from league.events.advancing import advance
from league.events.graph import Graph
from league.events.settle import settle
from league.models import Event, League, Player, Ruling, Slot
from league.play import challenges, rated_challenges
from matches import actions
from matches.actions import Action
from matches.models import Match
from matches.state import Kind
from matches.terms import agree


def play_out(event: Event, random: Random) -> None:
    now = event.starts_at
    settle(event, now=now)
    while match := Match.objects.open().filter(slot__event=event).first():
        settle(event, now=(now := _play(match, now, random)))


def decide(event: Event, skill: dict[int, float], random: Random) -> None:
    """A round at a time, with the more skilful player the likelier to win."""
    now = event.starts_at
    advance(graph := Graph(event), graph.whole(), now)
    while slots := list(filter(_is_ready, (graph := Graph(event)).whole())):
        now += timedelta(minutes=25)
        for slot in slots:
            first, second = slot.player_ids
            [winner] = random.choices([first, second], [skill[first], skill[second]])
            score = [slot.length, random.randrange(slot.length)][:: 1 if winner == first else -1]
            slot.ruling = Ruling.objects.create(
                first_id=first,
                second_id=second,
                winner_id=winner,
                outcome=Slot.Outcome.PLAYED,
                score=score,
                at=now,
            )
        advance(graph, slots, now)


def challenge(league: League, pair: list[Player], at: datetime, random: Random) -> None:
    _play(challenges.open_between(pair[0], pair[1], agree("no-hit"), league, rated=True, now=at), at, random)
    rated_challenges.take_in()


def _is_ready(slot: Slot) -> bool:
    return not slot.decided and len(slot.player_ids) == 2


def _play(match: Match, now: datetime, random: Random) -> datetime:
    for player_id in match.player_ids:
        match = actions.act(match.pk, player_id, Action("ready", Kind.READY), now=now)
    while (turn := match.state.play.turn) is not None:
        now += timedelta(seconds=random.uniform(2, 9))
        kind, data = careful.decide(match.state.play, random)
        match = actions.act(
            match.pk, match.player_ids[turn], Action(str(match.seq), kind, match.seq, data), now=now
        )
    return now
