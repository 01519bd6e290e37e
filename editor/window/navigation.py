"""Going to a thing, such as a problem's cause: turning to its page, and showing it there."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from common.problems import Problem
from editor.assets.kinds import Asset
from editor.documents import Key
from editor.level.level_editor import LevelEditor
from editor.window.pages import Pages
from editor.workspace import Workspace

if TYPE_CHECKING:
    from editor.story.uses import Use


class Navigation(QObject):
    canvas_wanted = Signal()
    """A place on a map is about to be shown, so nothing should cover the canvas."""

    def __init__(self, workspace: Workspace, pages: Pages, level_editor: LevelEditor) -> None:
        super().__init__(pages)
        self._workspace, self._pages, self._level_editor = workspace, pages, level_editor

    def to_problem(self, problem: Problem) -> None:
        workspace, pages = self._workspace, self._pages
        key = tuple(str(problem.place or "").split("."))
        if problem.file == workspace.balance.path:
            if key[2:3] == ("platform",) and not workspace.balance.error:
                self.to_enemy(key)
            else:
                pages.turn_to("balance")
                pages.balance.reveal(key)
        elif problem.file == workspace.targets.path:
            pages.turn_to("balance")
            pages.balance.show_panel(pages.balance.targets)
        elif problem.file == workspace.campaign.path:
            pages.turn_to("campaign")
        elif problem.file == workspace.scenes.path:
            self.to_scene("".join(key[1:2]), next((int(it) for it in key[3:] if it.isdecimal()), 0))
        elif problem.file and problem.file.suffix.lower() == ".tmx":
            self.to_place(problem.file, problem.object_id, problem.position)

    def to_maps(self) -> None:
        if self._pages.name != "maps":
            self._pages.turn_to("maps")

    def to_map(self, path: Path) -> None:
        self._workspace.open_map(path)
        self.to_maps()

    def to_place(self, path: Path, object_id: int | None, position: tuple[int, int] | None = None) -> None:
        self.to_maps()
        self.canvas_wanted.emit()
        self._workspace.reveal(path, object_id, position)

    def to_palette(self, unit: str) -> None:
        self.to_maps()
        if (canvas := self._level_editor.canvas) and unit in canvas.session.catalogue:
            canvas.session.choose_thing(unit)

    def to_enemy(self, key: Key) -> None:
        self._pages.turn_to("enemies")
        self._pages.enemies.reveal(key)

    def to_asset(self, asset: Asset) -> None:
        self._pages.turn_to("assets")
        self._pages.assets.reveal(asset)

    def to_scene(self, scene: str, line: int = 0) -> None:
        self._pages.turn_to("story")
        self._pages.story.reveal(scene, line)

    def to_use(self, use: "Use") -> None:
        if use.key:
            self._pages.turn_to("campaign" if use.is_in_campaign else "balance")
        elif use.map:
            self.to_place(use.map, use.thing.id if use.thing else None)
