"""Tileset files follow the renaming of a row that their tiles name."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from common.errors import InputError
from common.project import Project
from common.tmx.tile_properties import EditableTile, edit_tiles
from editor.documents.row_change import RowChanges, renames_between


def can_follow(project: Project, path: Path) -> bool:
    """The editor writes neither JSON tilesets nor those of other projects."""
    return path.suffix.lower() == ".tsx" and path.resolve().is_relative_to(project.root)


@lru_cache(maxsize=64)
def followed(data: bytes, path: Path, saved: RowChanges, now: RowChanges) -> bytes:
    """The file, whose tiles have the ids that came of `saved`, with those that come of `now`."""
    renames = [it for it in renames_between(saved, now) if it.tile_properties]

    def rename(tile: EditableTile) -> None:
        for change in renames:
            for key in change.tile_properties:
                change.replace_in(tile, key)

    with suppress(InputError):  # The maps that use it say what is wrong with it.
        return edit_tiles(data, path, rename) if renames else data
    return data
