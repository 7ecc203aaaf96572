"""Everyone plays every round, against someone with the same record."""

from collections import Counter
from collections.abc import Sequence

from league.formats import matching, trees
from league.formats.format import MAIN, Outlook, Pairing, Seed
from league.formats.options import Option
from league.formats.results import Entrant, KnownResults, Result, Results, Spot
from league.formats.tables import PLAY_OFF, PLAY_OFF_RULE, ByTable, Row, in_order, playing_off

LARGEST = 256


class Swiss(ByTable):
    title = "Swiss"
    summary = "Everyone plays every round, against someone who has won as often."
    offers = {
        "rounds": Option("Rounds", None, range(1, LARGEST), "Empty to play on until at most one is unbeaten.")
    }
    fewest_entrants = 4
    pairings_stand = True
    tie_breaks = {"Opponents": "the sum of their opponents' wins"}

    @property
    def most_entrants(self) -> int:
        return LARGEST

    @property
    def most_rounds(self) -> int:
        return min(self.option("rounds") or self.entrants, self.entrants - 1)

    def draw(self) -> list[Pairing]:
        return self.pair(KnownResults([], [Entrant(seed, seed) for seed in range(1, self.entrants + 1)]))

    def is_to_be_paired(self, results: Results) -> bool:
        if not results.are_in(but_for=PLAY_OFF) or (drawn := _rounds_drawn(results)) >= self.most_rounds:
            return False
        staying = [entrant.player for entrant in results.entrants() if not entrant.out]
        if not self.option("rounds"):
            wins = _wins(results)
            staying = [player for player in staying if wins[player] == drawn]
        return len(staying) > 1

    def pair(self, results: Results) -> list[Pairing]:
        rows = [row for row in self.tables(results)[MAIN] if not row.entrant.out]
        played, bye = results.within(MAIN), None
        if len(rows) % 2:
            byes = Counter(result.winner for result in played if None in result.players)
            rows.remove(bye := min(reversed(rows), key=lambda row: byes[row.entrant.player]))
        seeds: dict[int | None, int] = {entrant.player: entrant.seed for entrant in results.entrants()}
        met = Counter(frozenset(seeds.get(player, 0) for player in result.players) for result in played)
        pairs = matching.pairs({row.entrant.seed: row.wins for row in rows}, met)
        seats: list[tuple[Seed, Seed | None]] = [(Seed(first), Seed(second)) for first, second in pairs]
        seats += [(Seed(bye.entrant.seed), None)] if bye else []
        number = _rounds_drawn(results)
        return [Pairing(Spot(MAIN, number, row), pair, self.length) for row, pair in enumerate(seats)]

    def tables(self, results: Results) -> dict[str, list[Row]]:
        wins, rows = _wins(results), []
        for entrant in results.entrants():
            opponents = sum(
                wins[result.opponent(entrant.player)] for result in _paired(results, entrant.player)
            )
            rows.append(
                Row(entrant, wins[entrant.player], self.losses(results, entrant.player), (opponents,))
            )
        return {MAIN: in_order(rows)}

    def leaders(self, results: Results, rows: Sequence[Row]) -> list[Row]:
        """Whoever leaves during the play-off loses it, and so does not undo it."""
        drawn = playing_off(results)
        staying = [row for row in rows if not row.entrant.out or row.entrant.player in drawn]
        return [row for row in staying if row.wins == staying[0].wins]

    def losses(self, results: Results, player: int) -> int:
        """With one for each round that they missed before their latest."""
        theirs = _paired(results, player)
        missed = theirs[-1].spot.round + 1 - len(theirs) if theirs else 0
        return super().losses(results, player) + missed

    def takes_latecomers(self, results: Results) -> bool:
        return _rounds_drawn(results) < self.most_rounds and not self.is_complete(results)

    def outlook(self) -> Outlook:
        rounds = self.most_rounds if self.option("rounds") else trees.rounds_for(self.entrants)
        return Outlook(max(1, rounds - self.entrants % 2), rounds, rounds)

    def rules(self) -> list[str]:
        rounds = self.option("rounds")
        return [
            f"Rounds: {rounds}, but at most one fewer than there are players."
            if rounds
            else "Play goes on until at most one player is unbeaten.",
            "Nobody meets twice if that can be avoided. With an odd number, the lowest-placed player who has "
            "had no bye gets one, which counts as a win.",
            f"Those who are still in and have most wins are first. {PLAY_OFF_RULE}",
            f"Other places go by wins, then by {self.tie_breaks['Opponents']}.",
            "A pairing stands once it is drawn, even if an earlier result is corrected.",
            "A latecomer may be seated for the next round, with a loss for each round missed.",
            "A player may leave between rounds, and a no-show is left out of later ones.",
        ]


def _paired(results: Results, player: int) -> list[Result]:
    return [result for result in results.of(player) if result.spot.section == MAIN]


def _wins(results: Results) -> Counter[int | None]:
    return Counter(result.winner for result in results.within(MAIN) if result.winner)


def _rounds_drawn(results: Results) -> int:
    return max((result.spot.round + 1 for result in results.within(MAIN)), default=0)
