"""Rolls as players say them, put into the notation that definitions store."""

import re
from contextlib import suppress

from variants.faults import Fault
from variants.parts.rolls import Rolls

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: number for number, word in enumerate(_WORDS.split(), 1)} | {"ace": 1, "deuce": 2, "trey": 3}
_NICKNAMES = {"boxcars": "6-6", "box cars": "6-6", "snake eyes": "1-1"}
_DIE = r"(?<![\d-])([1-6])(?![\d-])"
_PLURAL = r"(?:'?e?s)"


class Ambiguous(Fault):
    pass


def in_notation(text: str) -> str:
    """For `Rolls.read`, which is left to refuse what is not understood."""
    with suppress(Fault):
        if Rolls.read(text).name == text:  # So that no change here can alter a stored game.
            return text
    text = _in_digits(text)
    if found := re.search(rf"\bdoubles? (?:(?:[7-9]|\d\d)\b|{_DIE} (?:or|and) {_DIE}(?! and))", text):
        raise Ambiguous(f"“{found[0]}” is unclear. Write a double as 5-5, and a total as “total 6”.")
    text = re.sub(rf"\b(?:doubles?|pairs? of) {_DIE}{_PLURAL}?", r"\1-\1", text)
    text = re.sub(rf"{_DIE}{_PLURAL}\b", r"\1-\1", text)
    text = re.sub(rf"(?<=\d){_PLURAL}\b", "", text)
    text = re.sub(
        rf"\bany {_DIE}", lambda die: " or ".join(f"{die[1]}-{other}" for other in range(1, 7)), text
    )
    if found := re.fullmatch(rf"an? {_DIE}", text):
        raise Ambiguous(f"Write “any {found[1]}” for either die, or “total {found[1]}” for the two together.")
    if re.fullmatch(r"(\d+, ?){2,}(and |or )?\d+|(\d+, )+\d+ (and|or) \d+", text):
        return _totals(text)
    return " or ".join(map(_clause, re.split(r" ?(?:;|\bor\b) ?", text)))


def _in_digits(text: str) -> str:
    text = " ".join(text.lower().replace("’", "'").split())
    for nickname, roll in _NICKNAMES.items():
        text = text.replace(nickname, roll)
    text = re.sub(rf"\b({'|'.join(_NUMBERS)})(?={_PLURAL}?\b)", lambda word: str(_NUMBERS[word[1]]), text)
    text = re.sub(r"(?<=\d) ?[-–—x×/:+&] ?(?=\d)", "-", text)
    return re.sub(r"(?<![\d-])(?!1)([1-6])([1-6])(?![\d-])", r"\1-\2", text)


def _totals(text: str) -> str:
    """A list such as "4, 5 and 6". No total is 1, and nobody names one twice."""
    numbers = re.findall(r"\d+", text)
    if "1" in numbers or len(set(numbers)) < len(numbers):
        raise Ambiguous(f"“{text}” could be rolls or totals. Write each roll with a dash, as in 6-6, 5-5.")
    return text


def _clause(text: str) -> str:
    if marked := re.match(r"(.*?)\b(?:totals?|sums?)(?: of)?\b(.*)", text):
        return f"{_clause(marked[1])} {marked[2]}"
    if found := re.search(rf"{_DIE} and {_DIE} and {_DIE}", text):
        raise Ambiguous(
            f"“{found[0]}” could be rolls or totals. Write a roll with a dash, and totals with “or”."
        )
    text = re.sub(rf"{_DIE} and (?:an? )?{_DIE}", r"\1-\2", text)
    text = re.sub(rf"{_DIE},{_DIE}", _by_a_comma, text)
    return re.sub(rf"^(?:an? )?{_DIE},? {_DIE}$", _by_a_comma, text)


def _by_a_comma(found: re.Match[str]) -> str:
    first, second = found.groups()
    if first != second and "1" not in (first, second):
        raise Ambiguous(
            f"“{found[0]}” could be one roll or two totals. Write {first}-{second} for the roll, "
            f"or {first} or {second} for the totals."
        )
    return f"{first}-{second}"
