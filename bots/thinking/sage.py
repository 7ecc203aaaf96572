"""Open Sage's view of a match of regular backgammon. It only ever values the plays that our engine lists.

Its equities are cubeful, and scaled so that a plain win is 1. Its 1-ply is the bare network.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.metadata import version
from importlib.util import find_spec
from typing import Any, NamedTuple

from bots.thinking.advice import CubeAdvice
from bots.thinking.stakes import Stakes
from variants.board import BAR, Board, Play
from variants.match import MatchPlay
from variants.plugin import Variant

QUICK, DEEP = 2, 3
_SIEVES = {QUICK: (8, 0.16), DEEP: (4, 0.06)}
"""To be looked at so deeply, a play must be among so many, and within so much of the best."""
_NO_DOUBT = 0.15


@cache
def is_installed() -> bool:
    return find_spec("bgsage") is not None


def knows(variant: Variant) -> bool:
    return variant.slug == "regular" and is_installed()


def name() -> str:
    return f"Open Sage {version('bgsage')}"


def points(board: Board) -> list[int]:
    """Their bar, the 24 points with their checkers negative, and my bar."""
    between = (board.mine[point] - board.opposing(point) for point in range(1, BAR))
    return [board.theirs[BAR], *between, board.mine[BAR]]


def bearing_off(board: Board) -> list[float] | None:
    """From its database, if both sides are home: the roller's wins and gammons, as it orders them."""
    database, seen = _engine().bearoffs, points(board)
    return database.lookup_probs(seen) if database.is_bearoff(seen) else None


class _Engine(NamedTuple):
    core: Any
    network: Any
    bearoffs: Any
    cubes: dict[int, Any]


@cache
def _engine() -> _Engine:
    import bgbot_cpp
    from bgsage import default_weights
    from bgsage.weights import bearoff_db_path

    weights, bearoffs = default_weights(), bgbot_cpp.BearoffDB()
    if not bearoffs.load(bearoff_db_path()):
        raise OSError("Open Sage's bear-off database can't be read.")
    network = bgbot_cpp.create_strategy(
        weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
    )
    return _Engine(bgbot_cpp, bgbot_cpp.BearoffStrategy(network, bearoffs), bearoffs, {})


@dataclass(frozen=True)
class SageAdvice:
    """As `Advice`."""

    match: MatchPlay
    depth: int = QUICK

    def deeper(self) -> "SageAdvice":
        return replace(self, depth=DEEP)

    def at(self, match: MatchPlay) -> "SageAdvice":
        return SageAdvice(match)

    def stakes(self, seat: int) -> Stakes:
        """For what the cube allows. The chances at each score are Open Sage's own, from `after`."""
        return Stakes.of(self.match, seat, (0.75, 0.25, 0, 0))

    def after(self, seat: int, points: int) -> float:
        return self._in_chances(seat, 1 if points > 0 else -1, abs(points))

    def plays(self, *, also: Play | None = None, fewest: int = 1) -> list[tuple[Play, float]]:
        ranked = self._at_a_glance
        for depth in range(QUICK, self.depth + 1):
            most, margin = _SIEVES[depth]
            kept = [
                play
                for rank, (play, equity) in enumerate(ranked)
                if rank < fewest
                or (rank < most and equity >= ranked[0][1] - margin)
                or (also and play.board == also.board)
            ]
            if len(kept) == 1 and not also:
                ranked = ranked[:1]
                break
            ranked = self._ranked(kept, depth)
        return [(play, self._in_chances(self.match.game.mover, equity)) for play, equity in ranked]

    def spread(self) -> float:
        return self._at_a_glance[0][1] - self._at_a_glance[-1][1]

    def choices(self) -> dict[str, float]:
        return {}

    def cube(self) -> CubeAdvice:
        """A position that is far from a double is not looked into."""
        mover, found = self.match.game.mover, self._cube
        kept, taken = (self._in_chances(mover, equity) for equity in found)
        return CubeAdvice(kept, taken, self.after(mover, 1), self.stakes(mover).doubles_freely)

    def chances(self, seat: int) -> float:
        match, mover = self.match, self.match.game.mover
        if not match.opened:
            # Its `is_crawford` picks the table for the games after the Crawford game.
            return float(
                _engine().core.get_met(*self._away(seat), match.cube_in_play and 1 in self._away(seat))
            )
        if match.game.roll:
            movers = self.plays()[0][1]
        elif match.doubled:
            movers = min((cube := self.cube()).taken, cube.dropped)
        else:
            movers = self._in_chances(mover, self._value(match.game.board, mover, QUICK))
        return movers if seat == mover else 1 - movers

    @cached_property
    def _at_a_glance(self) -> list[tuple[Play, float]]:
        return self._ranked(self.match.game.legal.plays(), 1)

    @cached_property
    def _cube(self) -> tuple[float, float]:
        from bgsage import BgBotAnalyzer

        match, cubes = self.match, _engine().cubes
        owner, terms = "centered" if match.cube.owner is None else "player", self._terms(match.game.mover)
        for depth in range(QUICK, self.depth + 1):
            if depth not in cubes:
                cubes[depth] = BgBotAnalyzer(eval_level=f"{depth}ply", parallel_threads=1)
            found = cubes[depth].cube_action(points(match.game.board), cube_owner=owner, **terms)
            if found.equity_nd - found.equity_dt > _NO_DOUBT and not match.doubled:
                break
        return found.equity_nd, found.equity_dt

    def _ranked(self, plays: list[Play], depth: int) -> list[tuple[Play, float]]:
        game = self.match.game

        def equity(play: Play) -> float:
            if result := game.judged(play)[1]:
                won, one, lost = (self.after(game.mover, each) for each in (result.points or 1, 1, -1))
                return (2 * won - one - lost) / (one - lost)
            return -self._value(play.board.flipped(), 1 - game.mover, depth, game.board)

        # Once a game is decided all plays are worth the same, and a person would bear off.
        return sorted(
            ((play, equity(play)) for play in plays),
            key=lambda each: (-round(each[1], 5), -each[0].board.mine[0]),
        )

    def _value(self, board: Board, seat: int, depth: int, root: Board | None = None) -> float:
        """Before `seat` rolls. The `root` has one network compare all the plays from it."""
        engine, owner = _engine(), self.match.cube.owner
        owners = engine.core.CubeOwner
        found = engine.core.cubeful_probs_and_equity_nply(
            points(board),
            owners.CENTERED if owner is None else owners.PLAYER if owner == seat else owners.OPPONENT,
            engine.network,
            depth,
            bearoff_db=engine.bearoffs,
            root_board=points(root) if root else [],
            **self._terms(seat),
        )
        return float(found["equity"])

    def _terms(self, seat: int) -> dict[str, Any]:
        """A match without the cube is, to Open Sage, one Crawford game after another."""
        away1, away2 = self._away(seat)
        cube = {"cube_value": self.match.cube.value, "is_crawford": not self.match.cube_in_play}
        return {"away1": away1, "away2": away2, "jacoby": False, "beaver": False, **cube}

    def _away(self, seat: int) -> tuple[int, int]:
        return self.match.length - self.match.score[seat], self.match.length - self.match.score[1 - seat]

    def _in_chances(self, seat: int, equity: float, times: int = 1) -> float:
        stake, no_cube = times * self.match.cube.value, not self.match.cube_in_play
        return min(1.0, max(0.0, float(_engine().core.eq2mwc(equity, *self._away(seat), stake, no_cube))))
