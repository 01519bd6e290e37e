"""The form of the node that is chosen in the campaign's graph."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QScrollArea, QToolButton, QVBoxLayout, QWidget

from common.campaign_table import ModeRow, StageRow, StageScenes
from common.errors import InputError
from common.platformer.devices.portal import PortalRow
from editor import theme
from editor.campaign_edits import attach_scene, place_stage, set_in_mode, set_party_level
from editor.dialogs import plain_label
from editor.forms.choices import Choices, row_names
from editor.forms.fields import Field, fields_of
from editor.forms.form import Form
from editor.map_links import MapLink
from editor.stages.graph import Kind, Node
from editor.stages.summaries import MapSummaries
from editor.workspace import Workspace
from game.language import _, say

_LABEL_WIDTH = 104
_MOST_EXITS = 12


@dataclass(frozen=True, slots=True)
class _Line:
    form_field: Field
    value: object
    change: Callable[[object], None]
    choices: Mapping[str, str] = field(default_factory=dict)


class NodeDetails(QScrollArea):
    def __init__(self, workspace: Workspace, summaries: MapSummaries) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self._workspace, self._summaries = workspace, summaries
        self.scenes: Sequence[str] = ()
        self._lines: dict[str, _Line] = {}
        self._shape: object = None
        self.form = Form([], lambda _field: {})

    def show_node(self, node: Node | None, heading: str, fault: str, commands: Sequence[QAction]) -> None:
        self._lines = {it.form_field.key: it for it in (self._lines_of(node) if node else ())}
        shape = (
            node,
            heading,
            fault,
            list(commands),
            [(it.form_field, it.choices) for it in self._lines.values()],
        )
        if shape != self._shape:
            self._shape = shape
            self._build(heading, fault, commands)
        for key, line in self._lines.items():
            self.form.show_values(key, [line.value])

    def _build(self, heading: str, fault: str, commands: Sequence[QAction]) -> None:
        page, lines = QWidget(), self._lines
        self.form = Form(
            [it.form_field for it in lines.values()], lambda it: lines[it.key].choices, _LABEL_WIDTH
        )
        self.form.edited.connect(self._edit)
        title, complaint = plain_label(heading, muted=not commands, wrap=True), plain_label(fault, wrap=True)
        title.setStyleSheet("font-weight: bold" if commands else "")
        complaint.setStyleSheet(f"color: {theme.ERROR.name()}")
        column = QVBoxLayout(page)
        column.setContentsMargins(12, 12, 12, 12)
        column.setSpacing(2)
        for widget in (title, *[complaint] * bool(fault), self.form):
            column.addWidget(widget)
            column.addSpacing(8)
        for command in commands:
            button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            button.setDefaultAction(command)
            column.addWidget(button)
        column.addStretch()
        if old := self.takeWidget():
            old.deleteLater()  # One of its buttons may be what has led here.
        self.setWidget(page)

    def _edit(self, key: str, value: object) -> None:
        if self.sender() is not self.form:
            return
        line = self._lines[key]
        try:
            line.change(value.strip() if isinstance(value, str) else value)
        except InputError as error:
            self.form.show_values(key, [line.value])
            self.form.refuse(key, say(error.cause))

    def _lines_of(self, node: Node) -> Iterator[_Line]:
        if node.kind is Kind.MODE:
            yield from self._of_mode(node.mode)
        if node.path:
            yield from self._names(node, node.path)
        if node.stage and node.path and self._workspace.campaign.table.modes[node.mode].journey:
            par = self._workspace.campaign.table.stages[node.stage].par
            yield _Line(fields_of(StageRow)["par"], par, partial(self._set_par, node.stage))
        if node.path and self._summaries.is_battle(node.path):
            set_level = partial(set_party_level, self._workspace, node.path, node.stage)
            yield _Line(fields_of(StageRow)["party_level"], self._row(node, node.path).party_level, set_level)
        if node.stage:
            scenes = self._workspace.campaign.table.modes[node.mode].scenes_of(node.stage)
            choices = {"": _("None"), **{it: it for it in self.scenes}}
            for when, it in fields_of(StageScenes).items():
                if node.when in ("", when):
                    attach = partial(attach_scene, self._workspace, node.mode, node.stage, when)
                    yield _Line(it, getattr(scenes, when), attach, choices)
        if node.path:
            yield from self._exits(node.path)

    def _of_mode(self, mode: str) -> Iterator[_Line]:
        workspace = self._workspace
        for key, it in fields_of(ModeRow).items():
            if key != "stages":
                choices = {"": _("None"), **Choices(workspace.balance.table).of(it)}
                value = getattr(workspace.campaign.table.modes[mode], key)
                yield _Line(it, value, partial(set_in_mode, workspace, mode, key), choices)

    def _row(self, node: Node, path: Path) -> StageRow:
        table = self._workspace.campaign.table
        return table.stages.get(node.stage) or table.stage_of(self._workspace.project, path)

    def _names(self, node: Node, path: Path) -> Iterator[_Line]:
        workspace, row = self._workspace, self._row(node, path)

        def rename(key: str, name: object) -> None:
            names = (str(name), row.name_es) if key == "name" else (row.name, str(name))
            place_stage(workspace, path, _("Rename stage"), names=names, stage=node.stage)

        for key in ("name", "name_es"):
            yield _Line(fields_of(StageRow)[key], getattr(row, key), partial(rename, key))

    def _set_par(self, stage: str, par: object) -> None:
        self._workspace.campaign.set(("stages", stage, "par"), par or None, _("Change the par"))

    def _exits(self, path: Path) -> Iterator[_Line]:
        exits = [it for it in self._summaries.links(path) if it.kind == "stage"]
        choices = {"": _("The next stage"), **row_names(self._workspace.campaign.table.stages)}
        usual = fields_of(PortalRow)["to"]
        for number, link in enumerate(exits[:_MOST_EXITS], 1):
            title = (link.thing and link.thing.name) or _("Exit {number}").format(number=number)
            own = replace(
                usual, key=f"exit {number}", column=replace(usual.column, title=title), translated=False
            )
            yield _Line(own, link.target, partial(self._lead, path, link), choices)

    def _lead(self, path: Path, link: MapLink, stage: object) -> None:
        """An edit of the map, which is opened so that Undo covers it."""
        with self._workspace.open_map(path).edit(_("Change an exit")) as tmx:
            link.change(tmx, str(stage))
