"""From the bytes of a text file to its text."""

import codecs
import re
from contextlib import suppress

from league.roster.limits import MAX_LINES, no_roster
from plumbing.code_pages import code_page

_SAVE_AS = "Save the roster as CSV or .xlsx, or paste its rows."
_OTHER_FILES = {
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|....ftyp": "a picture",
    rb"\xd0\xcf\x11\xe0": "an old Office file (such as .xls) or a workbook with a password",
    rb"\{\\rtf": "a word processor's document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|svg)": "a web page or XML",
    rb'(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"': "JSON",
}
# UTF-32 comes first, because its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes) -> str:
    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, data[:200], re.DOTALL):
            raise no_roster(f"This file is {kind}. {_SAVE_AS}")
    text = data.decode(wide, "replace") if (wide := _wide_encoding(data)) else _narrow_text(data)
    start = text[:4096].rstrip("\x00")
    if len(re.findall(r"[\x00-\x08\x0e-\x1b\ufffd]", start)) > max(8, len(start) // 20):
        raise no_roster(f"This file is neither text nor a workbook. {_SAVE_AS}")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero halves of its spaces, separators and line ends.
    start = data[:4096].rstrip(b"\x00")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(3 * min(even, odd), len(start) // 20) and len(data) % 2 == 0:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
        # A stray zero in a narrow file is not enough: line ends must have theirs too.
        if b"\n" not in start or "\n".encode(encoding) in data:
            return encoding
    return None


def _narrow_text(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        return data.decode()
    # A line takes the empty ones after it, and there are no more than a roster can have.
    lines = re.split(rb"(?<=[\r\n])(?![\r\n])", data, maxsplit=MAX_LINES)
    foreign = [line for line in lines if not _is_utf8(line)]
    page = code_page(b"".join(foreign[:1_000])[:100_000])
    # Rows that another program added to a UTF-8 file are in its own code page. But in a file of
    # two-byte characters, the odd line is valid UTF-8 by chance.
    if len(foreign) > 0.9 * sum(not line.isascii() for line in lines):
        return data.decode(page, "replace")
    return "".join(line.decode("utf-8" if _is_utf8(line) else page, "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or "\ufffd" not in line.decode(errors="replace")
