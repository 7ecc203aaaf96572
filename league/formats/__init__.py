"""A format is to an event what a variant is to a match: one small module, with no Django."""

from league.formats.format import Format
from league.formats.knockout import Knockout

DEFAULT = "knockout"
FORMATS: dict[str, type[Format]] = {DEFAULT: Knockout}
