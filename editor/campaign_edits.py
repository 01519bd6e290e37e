"""Changes to `campaign.toml`, each one undo step."""

import re
import unicodedata
from collections.abc import Collection, Container
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.text import msg, plain_name
from editor.documents.toml_edits import move_last, put
from editor.workspace import Workspace
from game.language import _
from game.wording import name_of

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

_LONGEST_ID = 48
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def spare_id(name: str, taken: Container[str], usual: str = "stage") -> str:
    """`El Paso Añil` gives `el_paso_anil`, which suits both a key and a file name on any system."""
    letters = "".join(it for it in unicodedata.normalize("NFKD", name) if not unicodedata.combining(it))
    stem = "_".join(re.findall(r"\w+", letters.casefold()))[:_LONGEST_ID] or usual
    numbered = (f"{stem}_{number}" for number in count(2))
    return next(
        it for it in chain([stem], numbered) if it not in taken and not _WINDOWS_DEVICES.fullmatch(it)
    )


def stages_of_map(workspace: Workspace, path: Path) -> list[str]:
    levels, rows = workspace.project.levels, workspace.campaign.table.stages.items()
    return [name for name, row in rows if (levels / row.map).resolve() == path.resolve()]


def place_stage(
    workspace: Workspace,
    path: Path,
    text: str,
    *,
    names: tuple[str, str] | None = None,
    mode: str | None = None,
    index: int = -1,
    stage: str = "",
) -> None:
    """Give a map its row if it has none, then `names` in English and Spanish, then a place in `mode`.

    `stage` chooses among the rows of a map that has several.
    """
    table = workspace.campaign.table
    with workspace.campaign.edit(text) as toml:
        stage = stage or _row_for(workspace, toml, path)
        for key, name in zip(("name", "name_es"), names or (), strict=False):
            put(toml, ("stages", stage, key), name or None)
        if mode:
            stages = list(table.modes[mode].stages)
            stages.insert(len(stages) if index < 0 else index, stage)
            put(toml, ("modes", mode, "stages"), stages)


def set_party_level(workspace: Workspace, path: Path, stage: str, level: object) -> None:
    """Skirmish offers every battle, so one that is in no mode gets a row for it."""
    with workspace.campaign.edit(_("Change the party's level")) as toml:
        key = "stages", stage or _row_for(workspace, toml, path), "party_level"
        put(toml, key, None if level == 1 else level)


def move_stage(workspace: Workspace, mode: str, index: int, to: int) -> None:
    stages = list(workspace.campaign.table.modes[mode].stages)
    stages.insert(to, stages.pop(index))
    workspace.campaign.set(("modes", mode, "stages"), stages, _("Move stage"))


def remove_stage(workspace: Workspace, mode: str, index: int) -> None:
    """Its map and its names stay. Its scenes go with its last place in the mode."""
    stages = list(workspace.campaign.table.modes[mode].stages)
    stage = stages.pop(index)
    with workspace.campaign.edit(_("Remove stage")) as toml:
        put(toml, ("modes", mode, "stages"), stages)
        if stage not in stages:
            put(toml, ("modes", mode, "scenes", stage), None)


def take_stages_out(toml: "TOMLDocument", table: CampaignTable, stages: Collection[str]) -> None:
    """Their rows, their places and scenes in every mode, and any mode that is left empty."""
    for name, mode in table.modes.items():
        left = [it for it in mode.stages if it not in stages]
        for stage in (it for it in mode.scenes if it in stages):
            put(toml, ("modes", name, "scenes", stage), None)
        put(toml, ("modes", name, "stages") if left else ("modes", name), left or None)
    for stage in stages:
        put(toml, ("stages", stage), None)


def attach_scene(workspace: Workspace, mode: str, stage: str, when: str, scene: object) -> None:
    """`when` is `before` or `after`. An empty `scene` takes it off."""
    scenes = workspace.campaign.table.modes[mode].scenes
    own = (scenes[stage].model_dump() if stage in scenes else {}) | {when: scene}
    kept = {key: it for key, it in own.items() if it}
    key = ("modes", mode, "scenes", *[stage] * bool(kept or scenes.keys() - {stage}))
    workspace.campaign.set_all({key: kept or None}, _("Attach a scene") if scene else _("Take a scene off"))


def add_mode(workspace: Workspace, name: str, first_map: Path) -> None:
    modes = workspace.campaign.table.modes
    _check_mode_name(workspace, name)
    with workspace.campaign.edit(_("Add mode")) as toml:
        row = {"name": name, "stages": [_row_for(workspace, toml, first_map)]}
        put(toml, ("modes", spare_id(name, modes, "mode")), row)


def set_in_mode(workspace: Workspace, mode: str, key: str, value: object) -> None:
    """Its id stays whatever its name, so saves still find it."""
    if key == "name":
        _check_mode_name(workspace, str(value), apart_from=mode)
    text = _("Change {what}").format(what=name_of(workspace.campaign.table.modes[mode], mode))
    workspace.campaign.set(("modes", mode, key), None if value == "" else value, text)


def move_mode(workspace: Workspace, mode: str, by: int) -> None:
    """The title menu has them in the file's order."""
    modes = list(workspace.campaign.table.modes)
    index = modes.index(mode)
    modes.insert(index + by, modes.pop(index))
    with workspace.campaign.edit(_("Move mode")) as toml:
        for each in modes[min(index, index + by) + 1 :]:
            move_last(toml, "modes", each)


def _check_mode_name(workspace: Workspace, name: str, apart_from: str = "") -> None:
    others = (it for mode, it in workspace.campaign.table.modes.items() if mode != apart_from)
    if not name:
        raise InputError(None, msg("Give the mode a name."))
    if plain_name(name) in {plain_name(it.name) for it in others}:
        raise InputError(None, msg('Another mode is called "{name}". Choose another name.', name=name))


def _row_for(workspace: Workspace, toml: "TOMLDocument", path: Path) -> str:
    if known := stages_of_map(workspace, path):
        return known[0]
    stage = spare_id(path.stem, workspace.campaign.table.stages)
    put(toml, ("stages", stage, "map"), workspace.project.name_of(path))
    return stage
