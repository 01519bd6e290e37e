"""A copy of a project that needs nothing outside itself."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePath

import tomlkit

from common.balance import Balance
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.files import read_text, reason_for
from common.level import Level
from common.project import Project
from common.story import SceneTable
from common.tables import Reference, Table, TableError, keys_referring_to
from common.text import Message, msg
from common.tmx import TmxMap, relinked
from editor.files.project_copy import project_files
from game.render.manifest import load_sprite

_XML_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml")
_TRANSLATIONS = Path("assets", "locale")


def gather(project: Project, folder: Path, left_out: Collection[Path] = ()) -> Project:
    """Its own files, the shipped art that it falls back on, and whatever else its maps use."""
    campaign = CampaignTable.load(project.campaign_file)
    _refuse_strays_of_campaign(project, campaign)
    _refuse_strays_of_sprites(project)
    _refuse_strays_of_scenes(project)
    maps = [path for path in project.maps() if path.resolve() not in left_out]
    _refuse_strays_of_rows(project, maps)
    copy = Project(folder.resolve())
    places = {
        file: copy.root / name for name, file in _files_of(project).items() if file.resolve() not in left_out
    }
    uses = {path: TmxMap.load(path).dependencies() for path in maps if path in places}
    used = list(dict.fromkeys(file for files in uses.values() for file in files))
    places |= _places_elsewhere([file for file in used if file not in places], copy.root / "elsewhere")
    linking = {file for file in (*uses, *used) if file.suffix.lower() in _XML_SUFFIXES}
    for file, place in places.items():
        place.parent.mkdir(parents=True, exist_ok=True)
        if file in linking:
            place.write_bytes(relinked(file, places))
        else:
            _copy(file, place)
    for path, files in uses.items():
        found = set(TmxMap.load(places[path]).dependencies())
        for lost in (file for file in files if places[file] not in found):  # JSON files are not relinked.
            raise InputError(path, _stray(lost, project.assets))
    if not campaign.id:
        _write_id(copy.campaign_file, sha256(bytes(project.root)).hexdigest()[:16])
    return copy


def _files_of(project: Project) -> dict[Path, Path]:
    shipped = {name: it for name, it in project_files(Project.bundled()).items() if name.parts[0] == "assets"}
    # The game's words belong to its code, which may be newer than the project.
    words = {name: file for name, file in shipped.items() if name.is_relative_to(_TRANSLATIONS)}
    return shipped | project_files(project) | words


def _places_elsewhere(files: list[Path], folder: Path) -> dict[Path, Path]:
    """Neighbours stay neighbours. Their folders are numbered, since the names may clash or be private."""
    numbers = {home: number for number, home in enumerate(dict.fromkeys(it.parent for it in files), 1)}
    return {file: folder / str(numbers[file.parent]) / file.name for file in files}


def _copy(file: Path, place: Path) -> None:
    try:
        shutil.copyfile(file, place)
    except OSError as error:
        raise InputError(file, msg("cannot be copied: {reason}", reason=reason_for(error))) from None


def _write_id(campaign_file: Path, campaign_id: str) -> None:
    """Without one, every exported game would use the bundled game's saves."""
    table = tomlkit.parse(read_text(campaign_file))
    table["id"] = campaign_id
    campaign_file.write_bytes(tomlkit.dumps(table).encode())


def _refuse_strays_of_campaign(project: Project, campaign: CampaignTable) -> None:
    for key, name, home in _named_files(project, campaign):
        if _leads_out(name):
            raise TableError(project.campaign_file, _stray(name, home), key)


def _named_files(project: Project, campaign: CampaignTable) -> Iterator[tuple[tuple[str, ...], str, Path]]:
    for mode in campaign.modes.values():
        for stage in mode.stages:
            yield ("stages", stage, "map"), campaign.stages[stage].map, project.levels
    for key, name in campaign.pictures.items():
        yield key, name, project.assets


def _refuse_strays_of_sprites(project: Project) -> None:
    def locate(manifest: Path, image: str) -> Path:
        if _leads_out(PurePath("sprites", image)):
            raise InputError(manifest, _stray(image, manifest.parent))
        return project.asset(f"sprites/{image}")

    for manifest in sorted(project.assets.glob("sprites/[!.]*.toml")):
        load_sprite(manifest, partial(locate, manifest))


def _refuse_strays_of_scenes(project: Project) -> None:
    for name, scene in SceneTable.of(project).scenes.items():
        for file in (it for line in scene.lines for it in (line.picture, f"sprites/{line.portrait}")):
            if _leads_out(file):
                raise TableError(project.scenes_file, _stray(file, project.assets), ("scenes", name))


def _refuse_strays_of_rows(project: Project, maps: list[Path]) -> None:
    """The sprites and maps that rows name, and the objects that override them."""
    balance = Balance.load(project.balance_file)
    devices = balance.device_rows
    rows: list[tuple[Path, Table, Mapping[str, object]]] = [
        (project.balance_file, row, {})
        for row in (*devices.values(), *balance.shots.values(), *balance.units.values())
    ]
    for path in maps:
        things = (it for it in Level.of(TmxMap.load(path)).things if it.kind in devices)
        rows += ((path, devices[it.kind], it.properties) for it in things if devices[it.kind].overrides)
    homes: dict[Reference, Path] = {"sprite": project.assets / "sprites", "map": project.levels}
    for file, row, own in rows:
        for kind, home in homes.items():
            for key in keys_referring_to(type(row), kind):
                name = str(own.get(key, getattr(row, key))).strip().replace("\\", "/")
                if _leads_out(name):
                    raise InputError(file, _stray(name, home))


def _leads_out(name: str | PurePath) -> bool:
    path = PurePath(os.path.normpath(name))
    return bool(path.anchor) or path.parts[:1] == ("..",)


def _stray(file: str | Path, home: Path) -> Message:
    return msg(
        "{file} cannot be carried into the game. Put it under {folder}, and name it by a relative path",
        file=file,
        folder=home,
    )
