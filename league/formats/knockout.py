"""Single elimination, with a match for third place if the event has one."""

from collections.abc import Collection

from league.formats.format import MAIN, THIRD_PLACE, Format, Loser, Pairing, Results, Seed, Spot, Winner

_LAST_ROUNDS = {1: "Final", 2: "Semi-finals", 3: "Quarter-finals"}


class Knockout(Format):
    @property
    def rounds(self) -> int:
        return max(1, (self.entrants - 1).bit_length())

    def draw(self) -> list[Pairing]:
        seats = [Seed(seed) if seed <= self.entrants else None for seed in seed_order(2**self.rounds)]
        pairs = list(zip(seats[::2], seats[1::2], strict=True))
        drawn = [Pairing(Spot(MAIN, 0, row), pair, self._length(0)) for row, pair in enumerate(pairs)]
        for number in range(1, self.rounds):
            for row in range(len(pairs) >> number):
                upper, lower = (Winner(Spot(MAIN, number - 1, 2 * row + side)) for side in (0, 1))
                drawn.append(Pairing(Spot(MAIN, number, row), (upper, lower), self._length(number)))
        if self.third_place and self.rounds > 1:
            # It stands beside the final, and is played like a semi-final.
            semis = self.rounds - 2
            losers = Loser(Spot(MAIN, semis, 0)), Loser(Spot(MAIN, semis, 1))
            drawn.append(Pairing(Spot(THIRD_PLACE, semis + 1, 1), losers, self._length(semis)))
        return drawn

    def places(self, results: Results, players: Collection[int]) -> dict[int, int | None]:
        return {player: self._place(results, player) for player in players}

    def round_name(self, section: str, number: int) -> str:
        if section == THIRD_PLACE:
            return "Third place"
        return _LAST_ROUNDS.get(self.rounds - number, f"Round {number + 1}")

    def _place(self, results: Results, player: int) -> int | None:
        """Whoever goes out in a round shares the best place left: 2, 3, 5, 9 and so on."""
        last = results.of(player)[-1]
        if not last.decided:
            return None
        won = last.winner == player
        if last.spot.section == THIRD_PLACE:
            return 3 if won else 4
        return 1 if won else (1 << self.rounds - 1 - last.spot.round) + 1

    def _length(self, number: int) -> int:
        before_final = self.rounds - 1 - number
        return self.final_lengths[before_final] if before_final < len(self.final_lengths) else self.length


def seed_order(size: int) -> list[int]:
    """Seeds down the first round: 1, 8, 4, 5, 2, 7, 3, 6."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order
