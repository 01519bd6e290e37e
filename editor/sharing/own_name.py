"""An export goes by its game's name. One with a title names Moonspire only in its licences."""

import re
import shutil
import struct
from pathlib import Path
from unicodedata import normalize

from common.campaign_table import CampaignTable
from common.identity import ENGINE, ENGINE_ICON, ENGINE_LOGO, EXPORTED_CATALOGUE, Identity
from common.project import Project
from common.story import SceneTable
from common.tmx import TmxMap
from editor.assets.names import WINDOWS_DEVICES
from editor.files.tiled_project import tiled_project_file

_LONGEST_NAME = 48
_MO_HEADER = struct.Struct("<7I")
_MO_ENTRY = struct.Struct("<2I")
_CHARSET = b"Content-Type: text/plain; charset=utf-8\n"


def program_name(project: Project) -> str:
    """The game's title, or else the project's name, as one word that needs no quoting."""
    title = Identity.of(project).title
    for name in (title, "" if project.is_bundled else project.root.name):
        if word := "-".join(re.findall(r"[^\W_]+", normalize("NFC", name).replace("'", ""))):
            word = word[:_LONGEST_NAME].rstrip("-")
            return f"{word}-game" if WINDOWS_DEVICES.fullmatch(word) else word
    return "Game" if title else ENGINE


def drop_engine_name(copy: Project) -> None:
    """Take Moonspire's logo, its Tiled project and the words that name it out of a copy of a project."""
    tiled_project_file(copy).unlink(missing_ok=True)
    for picture in {copy.assets / ENGINE_LOGO, copy.assets / ENGINE_ICON} - _pictures_in_use(copy):
        picture.unlink(missing_ok=True)
    for folder in copy.assets.glob("locale/*/LC_MESSAGES"):
        engine_file = folder / f"{ENGINE.lower()}.mo"
        words = _without_engine(engine_file.read_bytes()) if engine_file.exists() else None
        shutil.rmtree(folder)
        if words:
            folder.mkdir()
            (folder / f"{EXPORTED_CATALOGUE}.mo").write_bytes(words)


def _pictures_in_use(project: Project) -> set[Path]:
    lines = (line for scene in SceneTable.of(project).scenes.values() for line in scene.lines)
    named = (*CampaignTable.load(project.campaign_file).pictures.values(), *(it.picture for it in lines))
    of_maps = (file for path in project.maps() for file in TmxMap.load(path).dependencies())
    return {*(project.assets / it for it in named), *of_maps}


def _without_engine(catalogue: bytes) -> bytes:
    """A gettext `.mo` file less the lines that name Moonspire, all of which are the editor's."""
    magic, revision, count, *tables, _size, _hashes = _MO_HEADER.unpack_from(catalogue)

    def text(table: int, index: int) -> bytes:
        length, start = _MO_ENTRY.unpack_from(catalogue, table + index * _MO_ENTRY.size)
        return catalogue[start : start + length]

    words = {text(tables[0], it): text(tables[1], it) for it in range(count)}
    words[b""] = _CHARSET + b"".join(re.findall(rb"Plural-Forms:.*\n", words[b""]))
    kept = {key: it for key, it in words.items() if ENGINE.lower().encode() not in (key + it).lower()}
    table_size = len(kept) * _MO_ENTRY.size
    texts, places = bytearray(), bytearray()
    for each in (*kept, *kept.values()):
        places += _MO_ENTRY.pack(len(each), _MO_HEADER.size + 2 * table_size + len(texts))
        texts += each + b"\0"
    header = _MO_HEADER.pack(magic, revision, len(kept), _MO_HEADER.size, _MO_HEADER.size + table_size, 0, 0)
    return header + places + texts
