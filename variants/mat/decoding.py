"""From the bytes of a record to its text."""

import codecs
import re
from collections.abc import Callable

from variants.faults import Fault


class NoRecord(Fault):
    """The file can't be read at all. What is wrong with only a part of one is a `Flaw`."""


_OTHER_FILES = {
    rb"RGMH": "an eXtreme Gammon file",
    rb"\s*\(;": "an SGF file",
    rb"PK[\x03\x05]|\x1f\x8b": "an archive",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a word processor's document",
    rb"(?i)\s*<(\?xml|!doctype|html)": "a web page or XML",
    rb'\s*\{\s*"': "JSON",
}
# UTF-32 comes first, because its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_INVISIBLE = re.compile(r"[\x00\x1a\u200b\ufeff]|\x1b\[[0-9;]{0,20}m")  # The last is a terminal's colours.


def decode(data: bytes, code_page: Callable[[bytes], str] = lambda _: "cp1252") -> str:
    """Lines end in LF. `code_page` names the encoding of what is not Unicode; only names depend on it."""
    data = data.removeprefix(codecs.BOM_UTF8)
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, data[:200]):
            raise NoRecord(f"This is {kind}, not a .mat record. Export the match as .mat or as text.")
    try:
        text = data.decode(wide, "replace") if (wide := _wide_encoding(data)) else data.decode()
    except UnicodeDecodeError:
        text = data.decode(code_page(data[:20_000]), "replace")
    return re.sub(r"\r\r\n|\r\n?", "\n", _INVISIBLE.sub("", text))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # A record is nearly all ASCII, so without a mark UTF-16 shows as a zero in every other byte.
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
