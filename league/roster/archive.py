"""The XML parts of an .xlsx file, streamed within the limits.

openpyxl builds every style and every cell of a row in memory, and its streaming mode drops hyperlinks.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from xml.parsers import expat

from league.roster.limits import MAX_CELLS, MAX_UNPACKED, too_many_cells
from plumbing.refusals import Refusal

# An element that has closed: its name, its parent's name, its attributes and its own text.
Element = tuple[str, str, dict[str, str], str]

_CHUNK = 256 * 1024
_DEEPEST = 50


class Archive:
    """Raises ValueError, or what zipfile and expat raise, where the file is damaged."""

    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.lower().replace("\\", "/"): part for part in self._zip.infolist()}
        # Both count down over all reads, since many sheets can name the same part.
        self._bytes_left = MAX_UNPACKED
        self._elements_left = 2 * MAX_CELLS
        # zipfile never gives more than the size that a part declares.
        self._check_size(sum(part.file_size for part in self._zip.infolist()))

    def __contains__(self, path: str) -> bool:
        return path.lower() in self._parts

    def relations(self, path: str) -> dict[str, tuple[str, str]]:
        """The kind and the target of what a part points to, by id."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        found = {}
        for tag, _, attributes, _ in self.elements(listing) if listing in self else ():
            if tag == "Relationship":
                target = attributes["Target"]
                if attributes.get("TargetMode") != "External":
                    target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
                found[attributes["Id"]] = (attributes["Type"].rpartition("/")[2], target)
        return found

    def elements(self, path: str) -> Iterator[Element]:
        part = self._parts[path.lower()]
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("Other methods unpack without a bound, and no spreadsheet uses them.")
        self._check_size(part.file_size)
        self._bytes_left -= part.file_size
        opened: list[tuple[str, dict[str, str], list[str]]] = [("", {}, [])]
        closed: list[Element] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            opened.append((tag.rpartition(":")[2], attributes, []))
            if len(opened) > _DEEPEST:
                raise ValueError("No workbook is nested so deeply.")

        def end(_: str) -> None:
            tag, attributes, text = opened.pop()
            closed.append((tag, opened[-1][0], attributes, "".join(text)))

        def doctype(*_: object) -> None:
            raise ValueError("Entities can expand without a bound, and no workbook declares any.")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = lambda text: opened[-1][2].append(text)
        parser.StartDoctypeDeclHandler = doctype
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                if len(chunk) == _CHUNK and b"<" not in chunk:
                    raise ValueError("No tag or cell is so long.")
                parser.Parse(chunk)
                self._elements_left -= len(closed)
                if self._elements_left < 0:
                    raise too_many_cells()
                yield from closed
                closed.clear()
        parser.Parse(b"", True)
        yield from closed

    def _check_size(self, size: int) -> None:
        if size > self._bytes_left:
            raise Refusal.too_large(
                f"A workbook can unpack to at most {MAX_UNPACKED >> 20} MB. Save the roster's sheet as CSV."
            )
