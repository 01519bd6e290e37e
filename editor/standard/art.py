"""The shipped sprites, sounds and tilesets of terrain that a project has no copy of."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from common.errors import InputError
from common.files import read_bytes
from common.project import Project
from editor.files.transaction import write_file
from editor.workspace import Workspace
from game.language import say

Asset = dict[Path, bytes]
"""The files of one sprite, sound or tileset, with the one that names the others last."""

_IMAGE = re.compile(rb'(?<=")[\w-]+\.png(?=")')


class StandardArt:
    """Its copying is a step that can be undone. No file of the project's is ever replaced."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.assets = list(_lacking(workspace.project))

    def copy(self) -> None:
        """Raises `InputError`, and leaves none of them, if one cannot be written."""
        try:
            for path, data in (it for asset in self.assets for it in asset.items()):
                if not path.exists():
                    write_file(path, data)
        except InputError:
            self.undo()
            raise
        self._announce()

    def redo(self) -> None:
        try:
            self.copy()
        except InputError as error:
            self._workspace.told.emit(say(error))

    def undo(self) -> None:
        """What has been edited since stays, and so does a tileset that a map uses, saved or not."""
        maps = list(self._map_texts())
        for asset in self.assets:
            name = list(asset)[-1].name.encode()
            with suppress(InputError, OSError):
                is_edited = any(path.exists() and read_bytes(path) != data for path, data in asset.items())
                for path in () if is_edited or any(name in it for it in maps) else reversed(asset):
                    path.unlink(missing_ok=True)
        self._announce()

    def _map_texts(self) -> Iterator[bytes]:
        yield from (it.to_bytes() for it in self._workspace.maps)
        for path in self._workspace.every_map():
            with suppress(InputError):
                yield read_bytes(path)

    def _announce(self) -> None:
        self._workspace.set_skin(self._workspace.skin)
        self._workspace.forget_files()


def _lacking(project: Project) -> Iterator[Asset]:
    for folder, pattern in (("tiles", "*.tsx"), ("sprites", "*.toml"), ("sounds", "*.ogg")):
        own = project.assets / folder
        # With no such folder it has the shipped one, which a folder of a few files would hide.
        for source in sorted((Project.bundled().assets / folder).glob(pattern)) if own.is_dir() else ():
            if folder == "sounds":
                if not any(own.glob(f"{source.stem}.*")):
                    yield {own / source.name: read_bytes(source)}
            elif not (own / source.name).exists():
                data = read_bytes(source)
                if folder == "sprites" or b'<property name="terrain"' in data:
                    yield _with_images(source, data, own)


def _with_images(source: Path, data: bytes, folder: Path) -> Asset:
    """An image takes another name where the project has a different one of its own."""
    files = {}
    for name in dict.fromkeys(_IMAGE.findall(data)):
        image = source.with_name(name.decode())
        pixels = read_bytes(image)
        paths = (folder / (f"{image.stem}_{it}.png" if it > 1 else image.name) for it in count(1))
        path = next(it for it in paths if not it.exists() or read_bytes(it) == pixels)
        data = data.replace(b'"%b"' % name, b'"%b"' % path.name.encode())
        if not path.exists():
            files[path] = pixels
    return files | {folder / source.name: data}
