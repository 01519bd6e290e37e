"""What the Assets page does to the chosen asset, with the questions that it asks first."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from common.errors import InputError
from common.text import msg
from editor import dialogs
from editor.assets import edits
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.sprites.dialog import SpriteDialog
from editor.assets.sprites.storing import open_draft
from editor.assets.tilesets.dialog import TilesetDialog
from editor.assets.tilesets.draft import open_tileset
from editor.assets.uses import uses_of
from editor.dialogs import NameDialog, Role, listed, shortened
from game.language import _


def edit(parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    if asset.kind is AssetKind.TILESET:
        TilesetDialog(parent, library, open_tileset(library.workspace, asset), {}, asset).exec()
    else:
        SpriteDialog(parent, library, open_draft(library.workspace.project, asset), asset).exec()


def replace(parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    kinds = f"{_(asset.kind.title)} ({' '.join(f'*{it}' for it in asset.kind.suffixes)})"
    title = _("Replace {name}").format(name=asset.title)
    if name := QFileDialog.getOpenFileName(parent, title, str(library.last_folder), kinds)[0]:
        library.last_folder = Path(name).parent
        edits.replace_audio(library, asset, Path(name))


def show_folder(parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(asset.path.parent)):
        raise InputError(asset.path.parent, msg("no program here opens a folder"))


def rename(parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    if uses := uses_of(library.workspace, asset):
        explanation = _("These find it by its name, so choose something else for them first:")
        headline = _("{name} has to keep its name").format(name=asset.title)
        dialogs.warn(parent, headline, explanation + listed(shortened(uses)))
    else:
        NameDialog(
            parent, _("Rename"), _("Rename"), "", asset.path.stem, lambda it: edits.rename(library, asset, it)
        ).exec()


def delete(parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    uses, files = uses_of(library.workspace, asset), edits.files_of(library.workspace.project, asset)
    parts = [
        _("It is used by:") + listed(shortened(uses)) if uses else _("No table, scene or map names it."),
        _("The standard one of this name takes its place.") if edits.shipped_twin(asset) else "",
        _("These files go, and Undo brings them back until the project is closed:")
        + listed(shortened(files)),
    ]
    answers = {False: (_("Cancel"), Role.RejectRole), True: (_("Delete"), Role.DestructiveRole)}
    question = _("Delete {name}?").format(name=asset.title)
    if dialogs.ask(parent, question, "\n\n".join(filter(None, parts)), answers):
        edits.delete(library, asset)
