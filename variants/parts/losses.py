"""Plays that lose the game."""

from variants.board import BAR, OFF, Board
from variants.rule import Display, Played, Reaction, Rule, State, Verdict, who


class HittingLoses(Rule):
    def judge(self, state: State, played: Played) -> Reaction:
        if played.after.theirs[BAR] == played.before.theirs[BAR]:
            return Reaction(state)
        return Reaction(state, Verdict(1 - played.seat, "hit", f"{who(played.seat)} hit a checker"))

    def show(self, state: State, views: tuple[Board, Board]) -> Display:
        return Display("Hitting loses")


class BearingOffLoses(Rule):
    def judge(self, state: State, played: Played) -> Reaction:
        if played.after.mine[OFF] == played.before.mine[OFF]:
            return Reaction(state)
        return Reaction(state, Verdict(1 - played.seat, "bore-off", f"{who(played.seat)} bore off a checker"))

    def show(self, state: State, views: tuple[Board, Board]) -> Display:
        return Display("Bearing off loses")
