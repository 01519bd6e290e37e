"""The files that a map uses, and what is wrong with them."""

from collections.abc import Iterable
from pathlib import Path

from common.errors import InputError
from common.text import msg
from common.tmx.links import Template
from common.tmx.references import is_file
from common.tmx.tilesets import Image, Tileset


class Dependencies:
    def __init__(
        self, tilesets: Iterable[Tileset], templates: list[Template], images: Iterable[Image]
    ) -> None:
        self.tilesets = list(dict.fromkeys([*tilesets, *(it.tileset for it in templates if it.tileset)]))
        paths = [tileset.path for tileset in self.tilesets]
        paths += [path for template in templates for path in template.files]
        paths += [image.path for tileset in self.tilesets for image in tileset.images]
        paths += [image.path for image in images]
        self.files = [path for path in dict.fromkeys(paths) if path]
        self._unread = [it.problem for it in self.tilesets] + [it.problem for it in templates]

    def missing(self) -> list[Path]:
        return [path for path in self.files if not is_file(path)]

    def problems(self, map_path: Path) -> list[InputError]:
        found = {problem.file: problem for problem in self._unread if problem}
        for path in self.missing():
            found[path] = InputError(map_path, msg("the file {file} is missing", file=str(path)))
        return list(found.values())
