"""Rolls as players say them, put into the notation that definitions store."""

import re

from variants.faults import Fault

_NUMBERS = {
    **dict(
        zip(
            [
                "one",
                "two",
                "three",
                "four",
                "five",
                "six",
                "seven",
                "eight",
                "nine",
                "ten",
                "eleven",
                "twelve",
            ],
            range(1, 13),
            strict=True,
        )
    ),
    **{"ace": 1, "deuce": 2, "trey": 3},
}
_NICKNAMES = {"boxcars": "6-6", "box cars": "6-6", "snake eyes": "1-1"}
_DIE = r"(?<![\d-])([1-6])(?![\d-])"
_PLURAL = r"(?:'?e?s)"


class Ambiguous(Fault):
    pass


def in_notation(text: str) -> str:
    """For `Rolls.read`, whose own names keep their meaning. It is left to refuse what is not understood."""
    text = " ".join(text.lower().replace("’", "'").split())
    for nickname, roll in _NICKNAMES.items():
        text = text.replace(nickname, roll)
    text = re.sub(rf"\b({'|'.join(_NUMBERS)})(?={_PLURAL}?\b)", lambda word: str(_NUMBERS[word[1]]), text)
    text = re.sub(r"(?<=\d) ?[-–—x×/:+&] ?(?=\d)", "-", text)
    text = re.sub(rf"\b(?:doubles?|pairs? of) {_DIE}{_PLURAL}?", r"\1-\1", text)
    text = re.sub(rf"{_DIE}{_PLURAL}\b", r"\1-\1", text)
    text = re.sub(rf"(?<=\d){_PLURAL}\b", "", text)
    text = re.sub(r"(?<![\d-])(?!1)([1-6])([1-6])(?![\d-])", r"\1-\2", text)
    if re.search(r"\b(totals?|sums?)\b", text):
        return re.sub(r"\b(totals?|sums?)( of)?\b", "", text)
    return " or ".join(map(_pairs, re.split(r" ?(?:;|\bor\b) ?", text))) if not _is_a_list(text) else text


def _is_a_list(text: str) -> bool:
    """As in "4, 5 or 6", where each number stands by itself."""
    return bool(re.fullmatch(r"([\w -]+, )+[\w -]+ or [\w -]+", text)) and " and " not in text


def _pairs(text: str) -> str:
    if not re.search(rf"\d, ?(an? )?{_DIE} and", text.replace(", and", " and")) or re.search(
        r"\d and (an? )?\d,", text
    ):
        text = re.sub(rf"{_DIE} and (?:an? )?{_DIE}", r"\1-\2", text)
    text = re.sub(rf"(?<!,){_DIE},{_DIE}(?!,\d)", _by_a_comma, text)
    return re.sub(rf"^(?:an? )?{_DIE},? {_DIE}$", _by_a_comma, text)


def _by_a_comma(found: re.Match[str]) -> str:
    first, second = found.groups()
    if first != second and "1" not in (first, second):  # No total is 1, and nobody names one twice.
        raise Ambiguous(
            f"“{found[0]}” could be one roll or two totals. Write {first}-{second} for the roll, "
            f"or {first} or {second} for the totals."
        )
    return f"{first}-{second}"
