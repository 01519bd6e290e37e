"""A tileset while it is being made, and how it is stored."""

from dataclasses import dataclass, field
from pathlib import Path

import pygame

from common.errors import InputError
from common.files import read_bytes
from common.text import msg
from common.tmx import Tileset
from common.tmx.markup import Markup
from common.tmx.references import Base
from common.tmx.schema import check_file
from common.tmx.tilesets import read_tileset, sheet_element
from common.tmx.xml_reader import read_xml
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.names import check_name
from editor.assets.tilesets.grid import Grid, Size
from editor.assets.tilesets.layouts import MIDDLE
from editor.assets.tilesets.marks import Mark, Marks, read_marks, write_marks
from editor.level.model.shapes import Cell
from editor.workspace import Workspace
from game.language import _
from game.render.images import load_image, png_of

_FOLDER = AssetKind.TILESET.folders[0]


@dataclass(slots=True)
class TilesetDraft:
    image: pygame.Surface
    grid: Grid
    marks: dict[Cell, Mark] = field(default_factory=dict)
    """Those that a change of grid leaves outside it count for nothing."""

    @property
    def by_id(self) -> Marks:
        """A terrain that has only lone blocks would be no terrain to Tiled, so they become its middle."""
        grid, joined = self.grid, {it.row for it in self.marks.values() if it.pattern}
        return {
            y * grid.columns + x: Mark(it.row, MIDDLE) if it.pattern == 0 and it.row not in joined else it
            for (x, y), it in self.marks.items()
            if grid.holds((x, y))
        }

    def tile(self, tile_id: int) -> pygame.Surface:
        row, column = divmod(tile_id, self.grid.columns)
        return self.image.subsurface(self.grid.box((column, row)))

    def tileset(self, name: str = "sample") -> Tileset:
        """As it would be stored, beside an image of that name."""
        image, grid = Path(f"{name}.png"), self.grid
        element = sheet_element(image, image.name, *grid)
        element.attributes = {"version": "1.8"} | element.attributes
        write_marks(read_tileset(element, 1, Base.of(image), None), self.by_id)
        return read_tileset(element, 1, Base.of(image), None)


def open_tileset(workspace: Workspace, asset: Asset) -> TilesetDraft:
    """Unsaved edits count. Raises `InputError`."""
    tileset = _read(workspace, asset)[1]
    if not (tileset.image and tileset.image.path):
        raise InputError(asset.path, msg("only a TSX file that cuts up one image can be edited here"))
    image = load_image(tileset.image.path)
    grid = Grid(image.size, (tileset.tile_width, tileset.tile_height), tileset.margin, tileset.spacing)
    grid.check()
    marks = {(at % grid.columns, at // grid.columns): it for at, it in read_marks(tileset).items()}
    return TilesetDraft(image, grid, marks)


def add_tileset(library: AssetLibrary, draft: TilesetDraft, name: str, tile: Size) -> Asset:
    """With its tiles scaled to that size. Raises `InputError`, and overwrites nothing."""
    draft.grid.check()
    name = check_name(library.workspace.project, _FOLDER, name)
    if tile != draft.grid.tile:
        draft = TilesetDraft(*draft.grid.scaled(draft.image, tile), draft.marks)
    file = f"{_FOLDER}/{name}.tsx"
    files = {
        file: Markup(draft.tileset(name).element).to_bytes(),
        f"{_FOLDER}/{name}.png": png_of(draft.image),
    }
    library.add(_("Import {name}").format(name=name), files)
    return library.asset(AssetKind.TILESET, file)


def change_tileset(workspace: Workspace, draft: TilesetDraft, asset: Asset) -> None:
    """One undo step of its document, which every map follows."""
    markup, tileset = _read(workspace, asset)
    write_marks(tileset, draft.by_id)
    workspace.tileset_document(asset.path).rewrite(
        _("Edit {name}").format(name=asset.title), markup.to_bytes()
    )


def _read(workspace: Workspace, asset: Asset) -> tuple[Markup, Tileset]:
    if asset.path.suffix.lower() != ".tsx":
        raise InputError(asset.path, msg("only a TSX file that cuts up one image can be edited here"))
    markup = read_xml(workspace.tileset_data(read_bytes(asset.path), asset.path), asset.path)
    check_file(markup.root, "tileset", asset.path)
    return markup, read_tileset(markup.root, 1, Base.of(asset.path), asset.path)
