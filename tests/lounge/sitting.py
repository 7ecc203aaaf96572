"""A table played from a script, with time passed in."""

from datetime import timedelta
from itertools import count

from live.models import Heartbeat
from lounge import actions, snapshots, upkeep
from lounge.actions import Action
from lounge.models import Table
from tests.scripts import NOON

_ids = count()


class Sitting:
    """The server is up for as long as `wait` lasts, and down during `sleep`."""

    def __init__(self, league, players, game="thirty-one", size=None, options=None, secret=1, **terms):
        for player in players:
            league.members.get_or_create(player=player)
        self.players, self.now = players, NOON
        terms |= {"now": NOON, "secret": f"{secret:064x}"}
        self.pk = actions.open_table(league, players[0], game, size or len(players), options, **terms).pk
        for player in players[1:]:
            self.do(player, "sit", seed=player.username)

    @property
    def table(self):
        return Table.objects.get(pk=self.pk)

    @property
    def awaited(self):
        return self.players[self.table.turn]

    def seen_by(self, player):
        table = self.table
        return snapshots.for_seat(table, table.seat_of(player.pk), table.uptime(self.now))

    def do(self, player, type, id=None, seq=None, seed=None, **details):
        action = Action(id or f"id-{next(_ids)}", type, self.table.seq if seq is None else seq, seed, details)
        actions.act(self.pk, player, action, now=self.now)
        return self

    def start(self):
        return self.do(self.players[0], "start", seed="go")

    def bots(self):
        """Until none is awaited."""
        while (table := self.table).awaits_bot:
            upkeep.take_turn(self.pk, table.seq, now=self.now)
        return self

    def sleep(self, seconds):
        self.now += timedelta(seconds=seconds)
        return self

    def wait(self, seconds):
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": self.sleep(seconds).now})
        upkeep.sweep(now=self.now)
        return self
