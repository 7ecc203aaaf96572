"""Which code page a text is in, when it is not Unicode."""

import re
from itertools import pairwise

import charset_normalizer

# In order of preference. Excel's "CSV (Macintosh)" and "CSV (MS-DOS)" are mac_roman and cp850.
_LATIN_PAGES = ["cp1252", "cp1250", "cp1254", "iso8859_2", "cp1257", "mac_roman", "cp850"]
_OTHER_PAGES = ["cp1251", "koi8_r", "cp866", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHER_PAGES += ["cp932", "euc_jp", "gb18030", "big5", "euc_kr"]
# What each language adds to a-z, from French to Latvian. A word keeps to one language.
_ALPHABETS = [
    frozenset(letters)
    for letters in (
        *("àâæçéèêëîïôùûüÿ", "äöüßé", "áéíïñóúü", "áàâãçéêíóôõúü", "àèéìòù", "àçèéíïòóúü", "åæøéü", "åäöé"),
        *("áðéíóúýþæö", "ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľĺňóôŕšťúýž", "áéíóöőúüű", "čćđšž"),
        *("ăâîşţ", "âçğıİöşü", "äöõüšž", "ąčęėįšųūž", "āčēģīķļņšūž"),
    )
]
_PUNCTUATION = re.compile(r"[\xa0«»„“”‘’´–—…•·°ºª€©®™]")


def code_page(sample: bytes) -> str:
    words = [word for word in re.findall(rb"[A-Za-z\x80-\xff]{1,60}", sample) if not word.isascii()][:2_000]
    # Detection guesses badly from a few accents, so the Latin pages are judged by their spelling.
    page = min(_LATIN_PAGES, key=lambda page: _misspelt(words, page))
    without_a_to_z = sum(sum(byte > 127 for byte in word) * 2 > len(word) > 1 for word in words)
    if without_a_to_z * 2 > len(words) and _misspelt(words, page) * 3 > len(words):
        # Addresses and numbers would only hide the language.
        found = charset_normalizer.from_bytes(
            b" ".join(_foreign_cells(sample)), cp_isolation=_OTHER_PAGES
        ).best()
        if found:
            return found.encoding
    return page


def _foreign_cells(sample: bytes) -> list[bytes]:
    return [cell for cell in re.split(rb'[,;\t\r\n"]', sample) if not cell.isascii()]


def _misspelt(words: list[bytes], page: str) -> int:
    texts = [word.decode(page, "replace") for word in words]
    # Turkish read as Windows-1252 looks Icelandic, but for the lack of acute accents.
    letters = set("".join(texts).lower())
    unlikely = set("ðýþ") if page == "cp1252" and not letters & set("áíóú") else set()
    return sum(not _is_spelt(text, unlikely) for text in texts)


def _is_spelt(text: str, unlikely: set[str]) -> bool:
    if re.search(r"\w[«»„“”–—…•·°€©®™]\w|^[^\x00-\x7f\xa0]{4}", text):
        return False
    for word in _PUNCTUATION.split(text):
        letters = {letter if letter == "İ" else letter.lower() for letter in word if not letter.isascii()}
        if letters & unlikely or not any(letters <= alphabet for alphabet in _ALPHABETS):
            return False
        if any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word)):
            return False
    return True
