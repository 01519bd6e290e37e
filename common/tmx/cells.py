"""A tile layer's `<data>`, in each of Tiled's encodings."""

import base64
import gzip
import re
import sys
import zlib
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np

from common.errors import InputError, at_line
from common.text import Message, msg
from common.tmx.geometry import Area, Gids, cut
from common.tmx.markup import Element, Source, new_element

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

CHUNK_SIDE = 16
_NOT_A_SMALL_NUMBER = re.compile(r",(?!\s*\d{1,9}\s*(?:,|$))\s*([^,]*)", re.ASCII)


class StoredCells:
    """The cells as the file has them. Their `bounds` are known before anything is decoded."""

    def __init__(self, data: Element, size: Area, infinite: bool) -> None:
        self.data = data
        chunks = {it: Area(*map(it.integer, Area._fields)) for it in data.find_all("chunk")}
        self._chunked = infinite or bool(chunks)
        self._parts = chunks or ({data: size} if _has_text(data) else {})
        self.bounds = Area(0, 0, 0, 0) if infinite else size
        for area in self._parts.values():
            self.bounds = self.bounds.union(area)
        self.cell_count = max(self.bounds.size, sum(area.size for area in self._parts.values()))
        self.gids: Gids = np.zeros((0, 0), np.uint32)

    def decode(self, path: Path) -> None:
        encoding, compression = self.data.get("encoding"), self.data.get("compression")
        if encoding not in ("", "csv", "base64"):
            raise InputError(path, msg('unknown tile encoding "{name}"', name=encoding), self.data.place)
        if encoding == "base64" and compression not in ("", "gzip", "zlib", "zstd"):
            raise InputError(
                path, msg('unknown tile compression "{name}"', name=compression), self.data.place
            )
        self.gids = np.zeros((self.bounds.height, self.bounds.width), np.uint32)
        for part, area in self._parts.items():
            if area.size and _has_text(part):
                cells = self._decode_part(part, area.size, path)
                self.gids[area.within(self.bounds)] = cells.reshape(area.height, area.width)

    def _decode_part(self, part: Element, count: int, path: Path) -> Gids:
        encoding, compression = self.data.get("encoding"), self.data.get("compression")
        if encoding in ("", "csv"):
            cells = _read_numbers(part, count, path)
        else:
            try:
                packed = _decompress(base64.b64decode(part.text), compression, 4 * (count + 1))
                cells = np.frombuffer(packed, "<u4")
            except (ValueError, EOFError, OSError, zlib.error, zstd.ZstdError) as error:
                cause = msg("the layer's tiles are damaged: {reason}", reason=str(error))
                raise InputError(path, cause, part.place) from None
        if cells.size != count:
            raise InputError(path, _wrong_count(cells.size, count), part.place)
        return cells

    def stand_in(self, gids: Gids, bounds: Area, newline: str) -> Element:
        """`<data>` for those cells, spelt as before wherever they are the same."""
        if bounds == self.bounds and self.data.source and np.array_equal(gids, self.gids):
            return self.data
        if not self._chunked:
            return self._encode(self.data, gids, self.gids, newline)
        chunks, left = [], gids.copy()
        for child in self.data.children:
            if (area := self._parts.get(child)) and area.size:
                old, new = cut(self.gids, self.bounds, area), cut(gids, bounds, area)
                child = child if np.array_equal(old, new) else self._encode(child, new, old, newline)
                left[area.intersection(bounds).within(bounds)] = 0
            chunks.append(child)
        rows, columns = np.nonzero(left)
        corners = np.stack([rows + bounds.y, columns + bounds.x], axis=1) // CHUNK_SIDE * CHUNK_SIDE
        for y, x in np.unique(corners, axis=0).tolist():
            area = Area(x, y, CHUNK_SIDE, CHUNK_SIDE)
            chunk = new_element("chunk", **area._asdict())
            chunks.append(self._encode(chunk, cut(gids, bounds, area), self.gids, newline))
        data = self.data.variant({})
        data.children, data.text = chunks, ""
        return data

    def _encode(self, part: Element, gids: Gids, old: Gids, newline: str) -> Element:
        source = part.source or Source({}, 0, newline + "  " + " " * self._chunked, f"<{part.tag}>")
        margin = newline + source.lead.rpartition("\n")[2]
        match self.data.get("encoding"):
            case "csv":
                body = _write_csv(gids, old, source.trail, newline)
            case "base64":
                packed = _compress(gids.astype("<u4").tobytes(), self.data.get("compression"))
                before, payload, after = source.trail.partition(source.trail.strip() or "?")
                before, after = (before, after) if payload else (margin + " ", margin)
                body = before + base64.b64encode(packed).decode() + after
            case _:
                body = _write_elements(gids, old, source.trail, margin)
        end = source.end or f"</{part.tag}>"
        start = source.start if source.end else source.start.rstrip("/>") + ">"
        written = replace(source, start=start, trail=body, end=end, text="", had_children=False)
        return Element(part.tag, part.attributes, source=written)


def _has_text(element: Element) -> bool:
    return bool(element.text) and not element.text.isspace()


def _wrong_count(found: int, expected: int) -> Message:
    if found > expected:
        return msg("the layer holds more than the {expected:,} tiles of its size", expected=expected)
    return msg(
        "the layer holds {found:,} tiles, but its size needs {expected:,}", found=found, expected=expected
    )


def _read_numbers(part: Element, count: int, path: Path) -> Gids:
    text = part.text.rstrip().removesuffix(",").encode()
    packed = text.translate(None, b" \t\r\n")
    # NumPy would read an empty field as a number, so the text is vetted first.
    if not packed.translate(None, b"0123456789,") and b",," not in b"," + packed + b",":
        found = packed.count(b",") + 1
        if found > count:
            raise InputError(path, _wrong_count(found, count), part.place)
        with suppress(ValueError):
            numbers = np.fromstring(text, np.uint64, sep=",")
            if numbers.size == found and numbers.max() < 2**32:
                return numbers.astype(np.uint32)
    suspects = _NOT_A_SMALL_NUMBER.finditer("," + part.text)
    wrong = next((it for it in suspects if not _is_gid(it[1].strip())), None)
    line = (part.source.line if part.source else 1) + part.text.count("\n", 0, wrong.start(1) if wrong else 0)
    shown = " ".join(wrong[1][:40].split()) if wrong else part.text[:40]
    raise InputError(path, msg('"{text}" is not a tile number', text=shown), at_line(line))


def _is_gid(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 10 and int(text) < 2**32


def _write_csv(gids: Gids, old: Gids, written: str, newline: str) -> str:
    """Rows that did not change are copied, which is both faithful and quick."""
    lines = written.split("\n")
    numbered = [index for index, line in enumerate(lines) if line.strip()]
    commas = {lines[index].rstrip().removesuffix(",").count(",") for index in numbered}
    if (
        old.shape != gids.shape
        or len(numbered) != len(gids)
        or commas != {gids.shape[1] - 1}
        or "<" in written
    ):
        return newline + f",{newline}".join(",".join(map(str, row)) for row in gids.tolist()) + newline
    for row in np.flatnonzero((gids != old).any(axis=1)):
        line = lines[numbered[row]]
        before, _, after = line.partition(line.strip().removesuffix(","))
        lines[numbered[row]] = (
            before + (", " if ", " in line.strip() else ",").join(map(str, gids[row].tolist())) + after
        )
    return "\n".join(lines)


def _write_elements(gids: Gids, old: Gids, written: str, margin: str) -> str:
    def tile(gid: int) -> str:
        return f'<tile gid="{gid}"/>' if gid else "<tile/>"

    pieces = re.split(r"(<tile\b[^>]*/>)", written)
    if old.shape != gids.shape or len(pieces) != 2 * gids.size + 1:
        return "".join(f"{margin} {tile(gid)}" for gid in gids.ravel().tolist()) + margin
    for index in np.flatnonzero(gids != old):
        pieces[2 * index + 1] = tile(int(gids.flat[index]))
    return "".join(pieces)


def _decompress(packed: bytes, compression: str, most: int) -> bytes:
    """At most `most` bytes, however much the data would expand to."""
    if compression == "zstd":
        return zstd.ZstdFile(BytesIO(packed)).read(most)
    if compression:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, most)  # 32: zlib or gzip.
    return packed


def _compress(data: bytes, compression: str) -> bytes:
    match compression:
        case "zstd":
            return zstd.compress(data)
        case "gzip":
            return gzip.compress(data, mtime=0)
        case "zlib":
            return zlib.compress(data)
    return data
