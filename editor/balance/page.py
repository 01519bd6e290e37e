"""The balance page: the tables and the preview side by side, over the predictions."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QTabWidget, QToolButton, QVBoxLayout, QWidget

from editor.actions import action
from editor.balance.panels.battles import BattlesPanel
from editor.balance.panels.blows import BlowsPanel
from editor.balance.panels.bots import BotsPanel
from editor.balance.panels.campaign import CampaignPanel
from editor.balance.panels.exploits import ExploitsPanel
from editor.balance.panels.goal_seek import GoalSeekPanel
from editor.balance.panels.jump import JumpPanel
from editor.balance.panels.pacing import PacingPanel
from editor.balance.panels.panel import PredictionPanel
from editor.balance.panels.potions import PotionsPanel
from editor.balance.panels.settings_bar import SettingsBar
from editor.balance.panels.targets import TargetsPanel
from editor.balance.panels.xp_curve import XpCurvePanel
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.pane import TablesPane
from editor.balance.target_jobs import TargetInputs
from editor.documents import Key
from editor.workspace import Workspace
from game.language import _

_PREVIEW_WIDTH = 484


class BalancePage(QSplitter):
    def __init__(self, workspace: Workspace, parent: QWidget | None = None) -> None:
        super().__init__(Qt.Orientation.Vertical, parent, childrenCollapsible=False)
        self._workspace = workspace
        self.inputs = inputs = PredictionInputs(workspace, self)
        self.playthroughs = jobs = PlaythroughJobs(inputs, self)  # It hears of a change before the panels do.
        self.settings = SettingsBar(inputs, jobs)
        self.tables = TablesPane(workspace)
        self.xp_curve, self.pacing = XpCurvePanel(inputs), PacingPanel(inputs, jobs)
        self.potions, self.blows, self.jump = (
            PotionsPanel(inputs, jobs),
            BlowsPanel(inputs),
            JumpPanel(inputs),
        )
        self.battles, self.bots = BattlesPanel(inputs, jobs), BotsPanel(inputs, jobs)
        self.campaign = CampaignPanel(inputs, jobs)
        self.exploits = ExploitsPanel(inputs, jobs.cache)
        targets = TargetInputs(workspace, jobs)
        self.targets = TargetsPanel(inputs, targets, self.tables.model)
        self.goal_seek = GoalSeekPanel(inputs, targets, self.tables.model)
        self.targets.ranking.number_chosen.connect(self.goal_seek.take_number)
        self._levelling = QSplitter(childrenCollapsible=False)
        self._levelling.addWidget(self.xp_curve)
        self._levelling.addWidget(self.pacing)
        self._levelling.setSizes([2000, 3000])
        self._exchanges = [
            action(self, _("Import a workbook…"), self._import, "table-arrow-left"),
            action(self, _("Export a workbook…"), self._export, "table-arrow-right"),
        ]
        seek = action(
            self, _("Goal seek"), lambda: self.show_panel(self.goal_seek), "bullseye-arrow", "Ctrl+G"
        )
        self.actions_for_menu: list[QAction | None] = [
            *self.tables.row_actions,
            self.tables.difficulty_action,
            self.tables.workshop_action,
            None,
            seek,
            None,
            *self._exchanges,
        ]
        self._top = QSplitter()
        self._top.addWidget(self.tables)
        self._top.setCollapsible(0, False)
        self._top.setStretchFactor(0, 1)
        self._tabs = self._make_tabs()
        upper = QWidget()
        column = QVBoxLayout(upper)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.tables.tabs)  # Over the preview too, since there are many.
        column.addWidget(self._top, 1)
        self.addWidget(upper)
        lower = QWidget()
        column = QVBoxLayout(lower)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._tabs, 1)
        column.addWidget(self.settings)
        self.addWidget(lower)
        self.setSizes([4900, 5100])
        self.tables.grid_shown.connect(self._show_related)
        self.tables.cell_chosen.connect(self._pass_cell_on)
        self._tabs.currentChanged.connect(self._follow_tab)

    def host_preview(self, preview: QWidget) -> None:
        self._top.addWidget(preview)
        self._top.setSizes([max(self.width() - _PREVIEW_WIDTH, 1), _PREVIEW_WIDTH])

    def reveal(self, key: Key) -> None:
        self.tables.reveal(key)

    def show_panel(self, panel: PredictionPanel) -> None:
        self._tabs.setCurrentWidget(self._levelling if panel.parent() is self._levelling else panel)

    def shut_down(self) -> None:
        for panel in self.findChildren(PredictionPanel):
            panel.shut_down()
        self.playthroughs.shut_down()

    def _make_tabs(self) -> QTabWidget:
        tabs = QTabWidget()
        for panel, title in (
            (self._levelling, _("XP and pacing")),
            (self.potions, _("Potions")),
            (self.blows, _("Blows")),
            (self.jump, _("Jumps")),
            (self.campaign, _("Campaign")),
            (self.battles, _("Battles")),
            (self.bots, _("Bots")),
            (self.exploits, _("Exploits")),
            (self.targets, _("Targets")),
            (self.goal_seek, _("Goal seek")),
        ):
            tabs.addTab(panel, title)
        corner = QWidget()
        layout = QHBoxLayout(corner)
        layout.setContentsMargins(0, 2, 8, 0)
        for each in self._exchanges:
            button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setDefaultAction(each)
            layout.addWidget(button)
        tabs.setCornerWidget(corner)
        return tabs

    def _show_related(self, grid: str) -> None:
        """A table brings up the plot that shows its numbers best, but leaves rates or a search on show."""
        related = {
            "drops": self.potions,
            "pickups": self.potions,
            "progression": self.xp_curve,
            "movement": self.jump,
            "combat": self.blows,
        }
        if grid in related and self._tabs.currentIndex() < self._tabs.indexOf(self.campaign):
            self.show_panel(related[grid])

    def _follow_tab(self) -> None:
        self.settings.set_shows_targets(self._tabs.currentWidget() in (self.targets, self.goal_seek))
        self._pass_cell_on()

    def _pass_cell_on(self) -> None:
        if self._tabs.currentWidget() is self.goal_seek:
            self.goal_seek.choose(self.tables.view.current_cell)

    def _export(self) -> None:
        from editor.balance.workbook.dialogs import export_workbook  # openpyxl is slow to import.

        export_workbook(self, self._workspace)

    def _import(self) -> None:
        from editor.balance.workbook.dialogs import import_workbook

        import_workbook(self, self._workspace)
