"""Changes to `campaign.toml`, each one undo step."""

import re
import unicodedata
from collections.abc import Container, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from common.tables import TableError
from editor.documents.toml_edits import put
from editor.workspace import Workspace
from game.language import _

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


def _stage_id(workspace: Workspace, path: Path) -> str | None:
    levels = workspace.project.levels
    rows = workspace.campaign.table.stages.items()
    return next((name for name, row in rows if (levels / row.map).resolve() == path.resolve()), None)


def place_stage(
    workspace: Workspace,
    path: Path,
    text: str,
    *,
    names: tuple[str, str] | None = None,
    mode: str | None = None,
    index: int = -1,
) -> None:
    """Give a map its row if it has none, then `names` in English and Spanish, then a place in `mode`."""
    campaign = workspace.campaign
    table, known = campaign.table, _stage_id(workspace, path)
    stage = known or spare_id(path.stem, table.stages)
    with campaign.edit(text) as toml:
        if not known:
            put(toml, ("stages", stage, "map"), workspace.project.name_of(path))
        for key, name in zip(("name", "name_es"), names or (), strict=False):
            put(toml, ("stages", stage, key), name or None)
        if mode:
            stages = list(table.modes[mode].stages)
            stages.insert(len(stages) if index < 0 else index, stage)
            put(toml, ("modes", mode, "stages"), stages)


def follow_unsaved_map(workspace: Workspace, old: Path, new: Path | None) -> None:
    """A new map has been saved under another name, or discarded: its stage must not name a missing file."""
    campaign, stage = workspace.campaign, _stage_id(workspace, old)
    if not stage or old.exists() or campaign.error:
        return
    if new:
        campaign.set(("stages", stage, "map"), workspace.project.name_of(new), _("Rename stage"))
        return
    # A mode's only stage cannot go, and Problems then says what is missing.
    with suppress(TableError), campaign.edit(_("Remove stage")) as toml:
        for mode, row in campaign.table.modes.items():
            if stage in row.stages:
                put(toml, ("modes", mode, "stages"), [it for it in row.stages if it != stage])
        put(toml, ("stages", stage), None)


def move_stage(workspace: Workspace, mode: str, index: int, to: int) -> None:
    stages = list(workspace.campaign.table.modes[mode].stages)
    stages.insert(to, stages.pop(index))
    _set_stages(workspace, mode, stages, _("Move stage"))


def remove_stage(workspace: Workspace, mode: str, index: int) -> None:
    """Its map and its names stay, among the other maps."""
    stages = list(workspace.campaign.table.modes[mode].stages)
    del stages[index]
    _set_stages(workspace, mode, stages, _("Remove stage"))


def _set_stages(workspace: Workspace, mode: str, stages: Sequence[str], text: str) -> None:
    workspace.campaign.set(("modes", mode, "stages"), stages, text)
