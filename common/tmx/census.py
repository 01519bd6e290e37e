"""A glance at a file's bytes, so that one past a limit is refused without the seconds that reading it takes.

Python builds an element in some microseconds, so the reader's own count refuses a million of them about a
hundred times later than this does. This may count too few: the reader and the map count again, exactly.
"""

import re
from pathlib import Path

from common.tmx.allowance import allow_cells, allow_elements, allow_objects

_FEW_TAGS = 10_000  # Reading so few is quick too, however much text lies between them.
_CELLS = (b"<tile/>", b"<tile />", b"<tile gid")
_NOT_MARKUP = re.compile(rb"<!(?:--.*?(?:-->|\Z)|\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_TILESET = re.compile(rb"<tileset\b[^<>]*(?<!/)>.*?(?:</tileset|\Z)", re.DOTALL)
_FINITE = re.compile(rb"""<map(?:\s+(?!infinite\s*=\s*["'][^0])[\w:]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*\s*>""")
_LAYER, _CHUNK = re.compile(rb"<layer\s[^<>]*"), re.compile(rb"<chunk\s[^<>]*")
_SIDE = re.compile(rb"""\s(width|height)=["'](\d{1,9})["']""")


def take_census(data: bytes, path: Path) -> None:
    if data.count(b"<") <= _FEW_TAGS:
        return
    tags = _NOT_MARKUP.sub(b"", data.replace(b"\0", b""))  # Tags are ASCII, so this serves UTF-16 too.
    allow_elements(tags.count(b"<") - sum(map(tags.count, (b"</", b"<?", b"<!", *_CELLS))), path)
    tags = _TILESET.sub(b"", tags)  # Its objects are the shapes of its tiles.
    allow_objects(tags.count(b"<object "), path)
    grids = (_LAYER if _FINITE.search(tags) else _CHUNK).findall(tags)
    sides = (dict(_SIDE.findall(grid)) for grid in grids)
    allow_cells(sum(int(it.get(b"width", 0)) * int(it.get(b"height", 0)) for it in sides), path)
