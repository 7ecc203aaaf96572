"""A new format is one small class. This one exists only here, and needs no other change to be played."""

from collections.abc import Collection

from league import formats
from league.events import soundness
from league.formats.format import MAIN, Format, Outlook, Pairing, Seed, Winner
from league.formats.results import Results, Spot
from tests.scripts import lose, order, people, started, table


class Stepladder(Format):
    title = "Stepladder"
    summary = "The two lowest seeds play, and each winner meets the next seed up."

    def draw(self) -> list[Pairing]:
        climbers = [Seed(self.entrants), *(Winner(Spot(MAIN, step, 0)) for step in range(self.entrants - 2))]
        return [
            Pairing(Spot(MAIN, step, 0), (Seed(self.entrants - 1 - step), climber), self.length_at(0))
            for step, climber in enumerate(climbers)
        ]

    def places(self, results: Results, players: Collection[int]) -> dict[int, int | None]:
        last = {player: results.of(player)[-1] for player in players}
        return {
            player: (1 if result.winner == player else self.entrants - result.spot.round)
            if result.decided
            else None
            for player, result in last.items()
        }

    def losses_left(self, results: Results, player: int) -> int | None:
        return 1

    def outlook(self) -> Outlook:
        return Outlook(1, self.entrants - 1, self.entrants - 1)

    def round_name(self, section: str, number: int) -> str:
        return f"Step {number + 1}"


def test_it_is_played_shown_counted_and_corrected(client, league, monkeypatch):
    monkeypatch.setitem(formats.FORMATS, "stepladder", Stepladder)
    p1, p2, p3, p4 = players = people(4)
    event = started(league, players, format="stepladder")
    for loser in (p3, p2, p1):
        lose(event, loser)
    assert dict(event.entries.values_list("player__username", "place")) == {
        "p4": 1,
        "p1": 2,
        "p2": 3,
        "p3": 4,
    }
    assert all(words in client.get(event.get_absolute_url()).text for words in ("Step 3", "Champion: p4"))
    order(event, "result", (1, 0), p2)
    lose(event, p2)
    assert (table(league)[0][1], soundness.faults(league)) == ("p1", [])
    assert event.entries.get(player=p4).place == 3
