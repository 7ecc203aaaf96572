"""The levels at which bots play. Models and flags need these, so this module loads no NumPy."""

from enum import StrEnum


class Level(StrEnum):
    CAREFUL = "careful"
    CLUB = "club"
    EXPERT = "expert"
    MASTER = "master"
