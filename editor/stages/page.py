"""The Campaign page: the graph of modes, stages and scenes, and the form of the chosen node."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import (
    QLabel,
    QMenu,
    QScrollArea,
    QSplitter,
    QStackedWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from common.problems import Severity
from common.text import N_, msg, unknown_name
from editor import theme
from editor.assets.library import AssetLibrary
from editor.dialogs import plain_label
from editor.problems.checker import ProblemChecker
from editor.stages.commands import GraphCommands
from editor.stages.details import NodeDetails
from editor.stages.graph import Graph, Kind, Node
from editor.stages.graph_painting import WAYS
from editor.stages.graph_view import GraphView
from editor.stages.journey_pane import JourneyPane
from editor.stages.summaries import MapSummaries
from game.language import _, say

_DETAILS_WIDTH = 340
_HEADINGS = {
    Kind.MODE: N_("A mode: one line of the title menu"),
    Kind.STAGE: N_("Stage {number}"),
    Kind.SIDE_STAGE: N_("A side stage, behind a second exit"),
    Kind.BATTLE: N_("A battle that a trigger starts"),
    Kind.SCENE: N_("A story scene"),
    Kind.END: N_("The credits"),
    Kind.SPARE_MAP: N_("A map that no mode plays"),
}
_STROKES = {Qt.PenStyle.SolidLine: "──", Qt.PenStyle.DashLine: "– –", Qt.PenStyle.DotLine: "····"}


class CampaignPage(QWidget):
    """While it is hidden it follows no edit, and catches up when it is shown."""

    map_opened = Signal(Path)
    scene_opened = Signal(str)
    """With the id of a scene whose node is opened."""
    credits_opened = Signal()

    def __init__(
        self, library: AssetLibrary, checker: ProblemChecker, makers: Sequence[QAction], credits: QAction
    ) -> None:
        super().__init__()
        workspace = library.workspace
        self._workspace, self._checker = workspace, checker
        self.summaries = MapSummaries(workspace, self)
        self.view = GraphView(self.summaries)
        self.view.setAccessibleName(_("Campaign"))
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.commands = GraphCommands(self.view, workspace)
        self.details = NodeDetails(workspace, self.summaries)
        self.notice = plain_label(wrap=True)
        self.notice.setStyleSheet(f"color: {theme.ERROR.name()}; padding: 3px 8px")
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroller.setWidget(self.view)
        self.journey = JourneyPane(library)
        self.show_journey = QAction(theme.icon("map-marker-path"), _("Journey map"), self, checkable=True)
        self._faces, self._legend = QStackedWidget(), _legend()
        self._faces.addWidget(self._scroller)
        self._faces.addWidget(self.journey)
        self._panes = QSplitter(childrenCollapsible=False)
        self._panes.addWidget(self._faces)
        self._panes.addWidget(self.details)
        self._panes.setStretchFactor(0, 1)
        self._panes.setSizes([_DETAILS_WIDTH, _DETAILS_WIDTH])
        bar = QToolBar(iconSize=QSize(18, 18), toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.addActions([*makers, self.commands.new_mode])
        bar.addSeparator()
        bar.addActions([credits, self.show_journey])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for widget, stretch in ((bar, 0), (self.notice, 0), (self._panes, 1), (self._legend, 0)):
            layout.addWidget(widget, stretch)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.refresh)
        self._connect()

    def refresh(self) -> None:
        workspace, error = self._workspace, self._workspace.campaign.error
        self.notice.setText(say(error) if error else "")
        self.notice.setVisible(bool(error))
        self._panes.setEnabled(not error)
        self.commands.new_mode.setEnabled(not error)
        graph = Graph.of(
            workspace.project, workspace.campaign.table, workspace.map_paths(), self.summaries.links
        )
        self.view.show_graph(graph, self._faults(graph))
        if (chosen := self.view.chosen) and chosen not in graph.cards:
            self.view.choose(next((it for it in graph.cards if _is_the_same(it, chosen)), None))
        self._show_details()

    def showEvent(self, event: QShowEvent) -> None:
        self._read_scenes()
        self.summaries.start()
        self.refresh()
        self.view.setFocus()

    def _connect(self) -> None:
        view = self.view
        self._workspace.changed.connect(self._follow)
        self._workspace.scenes.changed.connect(self._read_scenes)
        self._checker.changed.connect(self._refresh_soon)
        self.summaries.changed.connect(self._refresh_soon)
        view.chosen_changed.connect(self._show_details)
        view.dropped.connect(self.commands.drop)
        view.pointed_at.connect(lambda point: self._scroller.ensureVisible(point.x(), point.y(), 40, 40))
        view.customContextMenuRequested.connect(self._show_menu)
        view.opened.connect(self._open)
        self.commands.opened.connect(self._open)
        self.commands.wanted.connect(self._choose)
        self.journey.picked.connect(view.choose)
        self.show_journey.toggled.connect(self._turn)

    def _turn(self, to_journey: bool) -> None:
        self._faces.setCurrentIndex(to_journey)
        self._legend.setVisible(not to_journey)
        self._show_details()

    def _follow(self) -> None:
        if self.isVisible():
            self.summaries.start()
            self._soon.start()

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _read_scenes(self) -> None:
        self.details.scenes = list(self._workspace.scenes.table.scenes)

    def _faults(self, graph: Graph) -> dict[Node, str]:
        errors = {it.file: it for it in reversed(self._checker.problems) if it.severity >= Severity.ERROR}
        maps, scenes, faults = set(self._workspace.every_map()), self.details.scenes, {}
        for node in graph.cards:
            if node.path and node.path not in maps:
                faults[node] = say(msg("no such file: {file}", file=node.path.name))
            elif node.path and node.path in errors:
                faults[node] = say(errors[node.path].as_error().without_file())
            elif node.scene and node.scene not in scenes:
                faults[node] = say(unknown_name(msg("scene"), node.scene, scenes))
        return faults

    def _choose(self, node: Node | None) -> None:
        self.refresh()
        self.view.choose(node)

    def _show_details(self) -> None:
        node = self.view.chosen
        hint = _(
            "Click a mode, a stage or a scene to change it, and double-click to open it.\n\n"
            "Drag a map into a mode to add it, and up or down to play it earlier or later."
        )
        if self.show_journey.isChecked():
            hint = _("Click a stage to change it.")
        heading = _(_HEADINGS[node.kind]).format(number=node.index + 1) if node else hint
        fault = self.view.faults.get(node, "") if node else ""
        self.details.show_node(node, heading, fault, self.commands.aim_at(node))
        if self.show_journey.isChecked():
            self.journey.show_graph(self.view.graph, node)

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.commands.aim_at(self.view.chosen) or [self.commands.new_mode])
        menu.popup(self.view.mapToGlobal(point))

    def _open(self, node: Node) -> None:
        if node.path:
            self.map_opened.emit(node.path)
        elif node.scene:
            self.scene_opened.emit(node.scene)
        elif node.kind is Kind.END:
            self.credits_opened.emit()
        else:
            self.details.form.editors["name"].setFocus()


def _is_the_same(new: Node, old: Node) -> bool:
    """Whether it is the node that was chosen, after a move or a change of file or scene."""
    if old.stage:
        return (new.mode, new.stage, new.when) == (old.mode, old.stage, old.when)
    return bool(old.path) and new.path == old.path


def _legend() -> QLabel:
    keys = (
        f'<span style="color: {colour.name()}">{_STROKES[style]}▸</span> {_(title)}'
        for title, colour, style in WAYS.values()
    )
    legend = QLabel("&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;".join(keys), textFormat=Qt.TextFormat.RichText, margin=5)
    legend.setProperty("muted", True)
    return legend
