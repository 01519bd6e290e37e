"""The tilesets and templates that a map refers to. One that cannot be read is a problem, not a refusal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from common.errors import InputError
from common.files import read_bytes
from common.limits import MAX_NESTING
from common.text import msg
from common.tmx.geometry import GID_MASK
from common.tmx.json_reader import read_json
from common.tmx.markup import Element
from common.tmx.references import Base, is_file
from common.tmx.schema import check_file
from common.tmx.tilesets import Tileset, read_tileset
from common.tmx.xml_reader import read_xml

_JSON_SUFFIXES = (".json", ".tsj", ".tj")
Amend = Callable[[bytes, Path], bytes]
"""Gives a tileset file as it is to be taken, for an editor that has unsaved changes to it."""


@dataclass(frozen=True, slots=True)
class Template:
    """`objects` are what it inherits from and then its own. `gid` counts in `tileset`, not in the map."""

    objects: tuple[Element, ...] = ()
    files: tuple[Path, ...] = ()
    gid: int = 0
    tileset: Tileset | None = None
    problem: InputError | None = None


class Links:
    """Reads each file once. `base` is where the map's own references start from."""

    def __init__(self, base: Base, amend: Amend | None = None) -> None:
        self.base, self.amend = base, amend
        self._templates: dict[Path, Template] = {}
        self._by_reference: dict[str, Template] = {}
        self._tileset_files: dict[Path, Tileset] = {}
        self._tilesets: dict[Element, Tileset] = {}

    def tileset(self, element: Element, base: Base) -> Tileset:
        if element not in self._tilesets:
            first_gid, source = element.integer("firstgid", 1), element.get("source")
            self._tilesets[element] = (
                replace(self.tileset_file(base.locate(source)), first_gid=first_gid)
                if source
                else read_tileset(element, first_gid, base, None)
            )
        return self._tilesets[element]

    def tileset_file(self, path: Path) -> Tileset:
        if path not in self._tileset_files:
            try:
                data = self.amend(_read(path), path) if self.amend else _read(path)
                self._tileset_files[path] = _parse_tileset(data, path)
            except InputError as problem:
                return Tileset(1, path.stem, path, problem)
        return self._tileset_files[path]

    def template(self, reference: str) -> Template:
        if reference not in self._by_reference:
            self._by_reference[reference] = self._template_file(self.base.locate(reference), 1)
        return self._by_reference[reference]

    def _template_file(self, path: Path, depth: int) -> Template:
        if path not in self._templates:
            try:
                self._templates[path] = self._read_template(path, depth)
            except InputError as problem:
                self._templates[path] = Template(files=(path,), problem=problem)
        return self._templates[path]

    def _read_template(self, path: Path, depth: int) -> Template:
        too_deep = InputError(
            path, msg("templates nested deeper than the limit of {limit}", limit=MAX_NESTING)
        )
        if depth > MAX_NESTING:
            raise too_deep
        root = _parse(_read(path), path, "template")
        own, tileset_element = root.find("object"), root.find("tileset")
        if own is None:
            raise InputError(path, msg("the template holds no object"))
        reference = own.get("template")
        parent = self._template_file(Base.of(path).locate(reference), depth + 1) if reference else Template()
        if len(parent.objects) >= MAX_NESTING:
            raise too_deep
        template = replace(parent, objects=(*parent.objects, own), files=(*parent.files, path))
        if tileset_element and own.integer("gid") & GID_MASK:
            tileset = self.tileset(tileset_element, Base.of(path))
            return replace(template, gid=own.integer("gid"), tileset=tileset)
        return template


def _read(path: Path) -> bytes:
    if not is_file(path):
        raise InputError(path, msg("no such file"))
    return read_bytes(path)


@lru_cache(maxsize=16)
def _parse_tileset(data: bytes, path: Path) -> Tileset:
    """Every map and clip that uses a tileset would parse it again. A changed file has other bytes."""
    return read_tileset(_parse(data, path, "tileset"), 1, Base.of(path), path)


def _parse(data: bytes, path: Path, tag: str) -> Element:
    root = read_json(data, path) if path.suffix.lower() in _JSON_SUFFIXES else read_xml(data, path).root
    check_file(root, tag, path)
    return root
