"""Renaming and deleting a map. Each is one step of the campaign, and the old file stays until Save."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.files import read_bytes, unwritable, write_atomic
from common.tables import TableError
from common.text import msg
from common.tmx import TmxMap
from editor.campaign_edits import spare_id, stages_of_map, take_stages_out
from editor.documents import MapDocument
from editor.documents.toml_edits import put
from editor.map_links import MapLink, links_of
from editor.workspace import RemovedMap, Workspace
from game.language import _, say
from game.wording import name_of

if TYPE_CHECKING:
    from tomlkit import TOMLDocument


def uses_of(workspace: Workspace, path: Path) -> list[str]:
    """A line for each mode that plays the map, and for each object of another map that leads to it."""
    table, lines = workspace.campaign.table, []
    stages = stages_of_map(workspace, path)
    for name, mode in table.modes.items():
        numbers = ", ".join(str(at) for at, it in enumerate(mode.stages, 1) if it in stages)
        if numbers:
            is_alone = set(mode.stages) <= set(stages)
            words = (
                _("{mode}: its only stage, so the mode goes too")
                if is_alone
                else _("{mode}: stage {numbers}")
            )
            lines.append(words.format(mode=name_of(mode, name), numbers=numbers))
    for source, link in _links_to(workspace, path):
        words = _("{map}: {thing} leads to it, and will need another destination")
        lines.append(words.format(map=workspace.project.name_of(source), thing=say(link.label)))
    return lines


def delete_map(workspace: Workspace, path: Path) -> None:
    """With its stages. The file of a map outside the project is left alone."""
    toml = _campaign_toml(workspace)
    take_stages_out(toml, workspace.campaign.table, stages_of_map(workspace, path))
    is_own = path in workspace.map_paths() and path.is_relative_to(workspace.project.levels)
    deletion = _Deletion(workspace, workspace.project.name_of(path)) if is_own else None
    _take_step(workspace, _("Delete {name}").format(name=path.name), toml, deletion)


def renamed_path(path: Path, typed: str) -> Path:
    return path.with_name(spare_id(typed.strip().removesuffix(".tmx"), (), path.stem) + ".tmx")


def rename_map(workspace: Workspace, path: Path, typed: str) -> None:
    """Its stages, and the triggers that start it, follow."""
    project, new = workspace.project, renamed_path(path, typed)
    if new == path:
        return
    if not path.is_relative_to(project.levels):
        raise InputError(path, msg("is outside the project, so it keeps its name"))
    if new.exists() or any(str(it).casefold() == str(new).casefold() for it in workspace.taken_map_paths()):
        cause = msg(
            'The name "{name}" is taken by {file}. Choose another.',
            name=new.stem,
            file=new.relative_to(project.root).as_posix(),
        )
        raise InputError(None, cause)
    toml = _campaign_toml(workspace)
    for stage in stages_of_map(workspace, path):
        put(toml, ("stages", stage, "map"), project.name_of(new))
    renaming = _Renaming(workspace, project.name_of(path), project.name_of(new))
    _take_step(workspace, _("Rename {old} to {new}").format(old=path.name, new=new.name), toml, renaming)


def follow_unsaved_map(workspace: Workspace, old: Path, new: Path | None) -> None:
    """A map has been saved under another name, or discarded: nothing must name a file that never was.

    A map that is discarded after a rename is the file that it came from again.
    """
    project, campaign, removed = workspace.project, workspace.campaign, workspace.removed_maps
    origins = (name for name, it in removed.items() if it.stored and it.renamed == project.name_of(old))
    new = new or next((project.levels / it for it in origins), None)
    if new and removed.pop(project.name_of(new), None):
        workspace.forget_files()
    if old.exists() or campaign.error:
        return
    stages, table = stages_of_map(workspace, old), campaign.table
    if new:
        _relink(workspace, old, new)
        campaign.set_all({("stages", it, "map"): project.name_of(new) for it in stages}, _("Rename stage"))
    elif not any(set(mode.stages) <= set(stages) for mode in table.modes.values()):
        # A mode's only stage stays, and Problems says what is missing.
        with suppress(TableError), campaign.edit(_("Remove stage")) as toml:
            take_stages_out(toml, table, stages)


def remove_files(workspace: Workspace) -> list[InputError]:
    """The last part of Save. A file that another program has changed since is spared."""
    faults = []
    while workspace.removed_maps:
        name, removed = workspace.removed_maps.popitem()
        path = workspace.project.levels / name
        try:
            if _stored(path) not in (None, removed.stored):
                raise InputError(path, msg("has been changed by another program, so it stays"))
            path.unlink(missing_ok=True)
        except OSError as error:
            faults.append(unwritable(path, error))
        except InputError as error:
            faults.append(error)
    return faults


@dataclass(slots=True)
class _MapStep:
    workspace: Workspace
    name: str

    def make(self) -> None:
        raise NotImplementedError

    def take_back(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        self._turn(forwards=True)

    def undo(self) -> None:
        self._turn(forwards=False)

    def _turn(self, forwards: bool) -> None:
        try:
            self.make() if forwards else self.take_back()
        except InputError as error:
            self.workspace.told.emit(_("The files are as they were. {reason}").format(reason=say(error)))


@dataclass(slots=True)
class _Deletion(_MapStep):
    stored: bytes | None = None
    edited: bytes | None = None
    was_open: bool = False

    def make(self) -> None:
        workspace, path = self.workspace, self.workspace.project.levels / self.name
        self.stored, document = _stored(path), workspace.find_map(path)
        self.was_open = document is not None
        self.edited = document.to_bytes() if document and document.edited else None
        workspace.removed_maps[self.name] = RemovedMap(self.stored)
        if document:
            workspace.close_map(document)
        workspace.forget_files()

    def take_back(self) -> None:
        workspace, path = self.workspace, self.workspace.project.levels / self.name
        if not workspace.removed_maps.pop(self.name, None):  # Save has deleted the file.
            path = self._write_again(path)
        workspace.forget_files()
        if self.edited:
            document = workspace.add_map(TmxMap.parse(self.edited, path), self.stored)
            document.undo_stack.resetClean()
            workspace.set_current(document)
        elif self.was_open:
            workspace.open_map(path)

    def _write_again(self, path: Path) -> Path:
        workspace = self.workspace
        if path in (taken := workspace.taken_map_paths()):
            path = path.with_stem(spare_id(path.stem, {it.stem.casefold() for it in taken}))
            words = _("Another map is called {old} now, so this one is back as {new}")
            workspace.told.emit(words.format(old=self.name, new=path.name))
            self.name = workspace.project.name_of(path)
        try:
            if self.stored is not None:
                write_atomic(path, self.stored)
        except OSError as error:
            raise unwritable(path, error) from None
        return path


@dataclass(slots=True)
class _Renaming(_MapStep):
    new_name: str
    steps: dict[MapDocument, int | None] = field(default_factory=dict)
    """Those by which other maps have followed."""

    def make(self) -> None:
        self.steps = {
            it: it.last_step for it in _relink(self.workspace, *self._move(self.name, self.new_name))
        }

    def take_back(self) -> None:
        paths = self._move(self.new_name, self.name)
        for document, step in self.steps.items():
            if document.last_step == step:
                document.undo()
        _relink(self.workspace, *paths)

    def _move(self, old: str, new: str) -> tuple[Path, Path]:
        workspace, removed = self.workspace, self.workspace.removed_maps
        source, target = workspace.project.levels / old, workspace.project.levels / new
        if target in workspace.map_paths():
            raise InputError(target, msg("already exists"))
        document = workspace.open_map(source, show=False)
        document.finish_gesture()
        removed |= {name: replace(it, renamed=new) for name, it in removed.items() if it.renamed == old}
        removed[old] = RemovedMap(document.stored, new)
        document.tmx.path, document.stored = target, removed.pop(new, RemovedMap(None)).stored
        if document.stored == document.to_bytes():
            document.undo_stack.setClean()
        else:
            document.undo_stack.resetClean()
        document.status_changed.emit()
        workspace.forget_files()
        return source, target


def _campaign_toml(workspace: Workspace) -> "TOMLDocument":
    import tomlkit

    if workspace.campaign.error:
        raise workspace.campaign.error
    return tomlkit.parse(workspace.campaign.text)


def _take_step(workspace: Workspace, text: str, toml: "TOMLDocument", along: _MapStep | None) -> None:
    CampaignTable.parse(content := toml.as_string(), workspace.campaign.path)
    if along:
        along.make()
    workspace.campaign.rewrite(text, content, along=along)


def _stored(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None


def _links_to(workspace: Workspace, path: Path) -> Iterator[tuple[Path, MapLink]]:
    for source in (it for it in workspace.every_map() if it != path):
        with suppress(InputError):  # Problems lists it.
            for link in links_of(workspace.level(source), workspace.balance.table):
                if link.leads_to(workspace.project, workspace.campaign.table) == path:
                    yield source, link


def _relink(workspace: Workspace, old: Path, new: Path) -> list[MapDocument]:
    """Opens the maps whose objects name the file, and gives each an undo step."""
    links = [(source, link) for source, link in _links_to(workspace, old) if link.kind == "map"]
    documents = [workspace.open_map(it, show=False) for it in dict(links)]
    for document in documents:
        with document.edit(_("Rename {old} to {new}").format(old=old.name, new=new.name)) as tmx:
            for link in (it for source, it in links if source == document.path.resolve()):
                link.change(tmx, workspace.project.name_of(new))
    return documents
