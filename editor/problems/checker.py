"""The project's problems as it stands in the editor, found again shortly after each edit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from common.analysis.checks import (
    bad_target,
    balance_problems,
    campaign_problems,
    fatal,
    map_problems,
    scene_table_problems,
    target_problems,
)
from common.analysis.references import Contents
from common.balance import Balance
from common.balance.difficulties import NORMAL
from common.errors import InputError
from common.fixes import AddStandardRows
from common.level import Level
from common.problems import Problem
from common.story import SceneTable
from common.vocabulary import Mode
from editor.problems.art import ArtCheck
from editor.workspace import Workspace
from game.language import say

_PAUSE_MS = 250


class ProblemChecker(QObject):
    changed = Signal()
    finished = Signal()
    """Every map has been read and checked."""

    def __init__(self, workspace: Workspace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._art = ArtCheck(workspace.project)
        self._of_scenes: tuple[SceneTable, list[Problem]] | None = None
        self._of_files: list[Problem] = []
        self._of_maps: dict[Path, list[Problem]] = {}
        self._checked: dict[Path, tuple[Level, Balance, object]] = {}
        self._starting_others: set[Path] = set()
        self._reported: dict[tuple[str, Path], list[Problem] | None] = {}
        self._round: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        workspace.changed.connect(self._begin)
        workspace.files_changed.connect(self._forget)
        self._begin()

    @property
    def problems(self) -> list[Problem]:
        """Open files that are broken on disk, then the tables' problems, then each map's."""
        of_maps = {path: list(own) for path, own in self._of_maps.items()}
        for (_source, path), reported in self._reported.items():
            if reported and path in of_maps:
                of_maps[path] += reported
        by_map = (sorted(found, key=lambda it: -it.severity) for found in of_maps.values() if found)
        return [*self._of_files, *chain.from_iterable(by_map)]

    @property
    def is_waiting(self) -> bool:
        return any(
            found is None and path in self._of_maps for (_source, path), found in self._reported.items()
        )

    def report(self, source: str, path: Path, problems: list[Problem] | None) -> None:
        """List what slower work has found in a map, in place of what that `source` last reported for it.

        `None` says that it is at work on the map, and has nothing to tell yet.
        """
        if problems != self._reported.get((source, path), []):
            self._reported[source, path] = problems
            self.changed.emit()

    def fix(self, problem: Problem) -> None:
        """Show its map, and make its fix there as one undo step. May raise `InputError`."""
        assert problem.file
        document = self._workspace.open_map(problem.file)
        document.finish_gesture()
        # A fix holds only for the map that it was made for, and the list may be a moment behind.
        self._check_map(problem.file)
        fix = next((it.fix for it in self._of_maps[problem.file] if it == problem), None)
        if fix and not isinstance(fix.edit, AddStandardRows):
            with document.edit(say(fix.title)) as tmx:
                fix.edit.apply(tmx)
            self._check_map(problem.file)
        self.changed.emit()

    def finish(self) -> None:
        """Bring it up to date now."""
        self._timer.stop()
        for _ in self._round:
            pass

    def stop(self) -> None:
        self._timer.timeout.disconnect()

    def _forget(self) -> None:
        self._art = ArtCheck(self._workspace.project)
        self._checked.clear()
        self._of_scenes = None

    def _check_scenes(self) -> list[Problem]:
        scenes = self._workspace.scenes
        if scenes.error:
            return [fatal(scenes.error)]
        if not self._of_scenes or self._of_scenes[0] is not scenes.table:
            self._of_scenes = (
                scenes.table,
                scene_table_problems(scenes.table, self._workspace.project, self._art),
            )
        return self._of_scenes[1]

    def _check_targets(self) -> list[Problem]:
        workspace = self._workspace
        if workspace.targets.error:
            return [bad_target(workspace.targets.error)]
        if workspace.balance.error or workspace.campaign.error:
            return []
        return target_problems(workspace.subjects_of(workspace.targets.table.targets), workspace.project)

    def _begin(self) -> None:
        self._round = self._check()
        self._timer.start(_PAUSE_MS)

    def _advance(self) -> None:
        if any(document.gesture for document in self._workspace.documents):
            self._timer.start(_PAUSE_MS)
        elif next(self._round, False) is None:
            self._timer.start(0)

    def _check(self) -> Iterator[None]:
        """A map at a time, the open ones first, so that the window stays alive in a large project."""
        workspace = self._workspace
        open_paths = [it.path for it in workspace.maps]
        paths = dict.fromkeys([*open_paths, *workspace.map_paths()])
        before = self.problems
        self._of_files = [fatal(it.disk_fault) for it in workspace.documents if it.disk_fault]
        self._of_files += self._check_tables(open_paths)
        self._of_maps = {path: self._of_maps.get(path, []) for path in sorted(paths)}
        self._checked = {path: it for path, it in self._checked.items() if path in paths}
        if before != self.problems:
            self.changed.emit()
        yield
        for path in paths:
            before = self._of_maps[path]
            self._check_map(path)
            if before != self._of_maps[path]:
                self.changed.emit()
            yield
        self.finished.emit()

    def _check_tables(self, open_paths: list[Path]) -> list[Problem]:
        workspace = self._workspace
        project, balance, campaign = workspace.project, workspace.balance, workspace.campaign
        faults = [fatal(table.error) for table in (balance, campaign) if table.error]
        if not balance.error:
            faults += balance_problems(balance.table, project, self._art, self._contents())
        if not campaign.error:
            faults += campaign_problems(campaign.table, project, open_paths, self._art, self._contents())
        return faults + self._check_scenes() + self._check_targets()

    def _contents(self) -> Contents:
        workspace, campaign = self._workspace, self._workspace.campaign
        return Contents(
            workspace.project,
            None if campaign.error else tuple(campaign.table.stages),
            None if workspace.scenes.error else tuple(workspace.scenes.table.scenes),
            [it.path for it in workspace.maps],
            lambda path: workspace.map_document(path).mode,
            None if workspace.balance.error else (NORMAL, *workspace.balance.table.difficulties),
        )

    def _check_map(self, path: Path) -> None:
        balance = self._workspace.balance.table
        try:
            tmx, level = self._workspace.read_map(path)
        except InputError as error:
            self._of_maps[path] = [fatal(error)]
            return
        checked, contents = self._checked.get(path), self._contents()
        known = checked and checked[0] is level and checked[1] is balance
        if not (checked and known and checked[2] == self._surroundings(path, contents)):
            self._starting_others.discard(path)
            watched = replace(contents, mode_of=partial(self._mode_for, path))
            self._of_maps[path] = map_problems(tmx, level, balance, self._art, watched)
            self._checked[path] = level, balance, self._surroundings(path, contents)

    def _mode_for(self, asker: Path, path: Path) -> Mode:
        self._starting_others.add(asker)
        return self._workspace.map_document(path).mode

    def _surroundings(self, path: Path, contents: Contents) -> object:
        """What else a map's problems depend on. Few maps depend on others, so few are checked again."""
        depends = path in self._starting_others or any(
            it.code == "missing_battle" for it in self._of_maps[path]
        )
        return (
            contents.stages,
            contents.scenes,
            depends and [(it.path, it.mode) for it in self._workspace.maps],
        )
