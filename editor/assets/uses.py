"""Where an asset is used: in the tables, the story and the maps."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.tables import columns
from common.text import plain_name
from common.tmx import TmxMap
from editor.assets.kinds import Asset, AssetKind
from editor.documents.references import named_in
from editor.workspace import Workspace
from game.audio import music_named_by

_REFERENCES = {AssetKind.SPRITE: "sprite", AssetKind.SOUND: "sound", AssetKind.MUSIC: "music"}


def uses_of(workspace: Workspace, asset: Asset) -> list[str]:
    """A line for each, which names its file and its place there. Unsaved edits count."""
    uses = []
    for document in workspace.balance, workspace.campaign:
        uses += [
            f"{document.path.name}: {'.'.join(key)}"
            for key, reference, name in named_in(document.table)
            if _means(asset, reference, name)
        ]
    uses += [
        f"{workspace.campaign.path.name}: {key}"
        for key, file in _pictures(workspace.campaign.table).items()
        if file == asset.file
    ]
    uses += [f"{workspace.project.scenes_file.name}: {it}" for it in _scenes(workspace, asset)]
    for path in workspace.every_map():
        with suppress(InputError):  # Problems lists it.
            if _is_on_map(workspace, workspace.map_document(path).tmx, asset):
                uses.append(workspace.project.name_of(path))
    return uses


def _means(asset: Asset, reference: str | None, name: str) -> bool:
    if reference is None or reference != _REFERENCES.get(asset.kind):
        return False
    if not asset.kind.is_audio:
        return name == asset.name
    spellings = asset.name, asset.name + PurePosixPath(asset.file).suffix
    return plain_name(name).rpartition(f"assets/{asset.kind.folders[0]}/")[2] in map(plain_name, spellings)


def _pictures(table: CampaignTable) -> dict[str, str]:
    game = table.game
    return {
        "game.logo": game.logo,
        "game.picture": game.picture,
        "game.icon": game.icon,
        "journey.picture": table.journey.picture,
        "credits.picture": table.credits.picture,
    }


def _scenes(workspace: Workspace, asset: Asset) -> Iterator[str]:
    for name, scene in workspace.scenes.table.scenes.items():
        if any(it.picture == asset.file or _means(asset, "sprite", it.portrait) for it in scene.lines):
            yield name


def _is_on_map(workspace: Workspace, tmx: TmxMap, asset: Asset) -> bool:
    if asset.kind.goes_by_path:
        return asset.path.resolve() in tmx.dependencies()
    rows = workspace.balance.table.device_rows
    return _means(asset, "music", music_named_by(tmx)) or any(
        _means(asset, column.refers_to, str(thing.properties[key]))
        for thing in tmx.objects
        if thing.kind in rows
        for key, (column, _info) in columns(type(rows[thing.kind])).items()
        if column.refers_to and key in thing.properties
    )
