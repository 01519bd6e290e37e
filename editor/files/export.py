"""A copy of a map, or its picture."""

from pathlib import Path

from common.errors import InputError
from common.files import allow_file_size
from common.text import msg
from common.tmx import TmxMap
from editor.files.transaction import write_file


def export_map(tmx: TmxMap, out: Path) -> None:
    match out.suffix.lower():
        case ".tmx":
            write_map(tmx, out)
        case ".png":
            from game.render.map_picture import map_png  # A TMX copy has no use for pygame.

            write_file(out, map_png(tmx))
        case _:
            raise InputError(out, msg("the name must end in .tmx or .png"))


def write_map(tmx: TmxMap, out: Path) -> bytes:
    """Returns what was written."""
    data = tmx.to_bytes(out)
    allow_file_size(len(data), out)
    write_file(out, data)
    return data
