"""What the menus, the panel and the canvases share: the findings, what is shown of them, and the replays."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from common.analysis.bots.runs import Run, Skill
from common.analysis.routes.forgiving_way import Way
from common.analysis.routes.survey import Route
from common.analysis.solving import problem_script, route_script
from common.measures import TICKS_A_SECOND
from common.problems import Problem
from common.replay import Script, Start
from editor.actions import action, switch
from editor.documents import MapDocument
from editor.playtest.bot_jobs import Batch, BotJobs
from editor.playtest.player_tries import PlayerTries, PlayerTry, Standing
from editor.playtest.repair_jobs import RepairJobs
from editor.playtest.route_jobs import RouteJobs, RouteResult
from editor.playtest.way_jobs import WayJobs, WayResult
from editor.preferences import Preferences
from editor.preview.preview import Preview
from editor.problems.checker import ProblemChecker
from editor.workspace import Workspace
from game.language import _

_LEAD_IN = 4 * TICKS_A_SECOND


class Playtest(QObject):
    changed = Signal()
    """Anything that the panel or an overlay shows."""

    def __init__(
        self,
        workspace: Workspace,
        checker: ProblemChecker,
        preview: Preview,
        preferences: Preferences,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.workspace, self._preview, self._preferences = workspace, preview, preferences
        self.route_jobs, self.bot_jobs = RouteJobs(workspace, checker, self), BotJobs(workspace, self)
        self.players = PlayerTries(workspace, self)
        self.close_recordings = action(self, _("Close players' recordings"), self.players.forget, "close")
        self.way_jobs = WayJobs(workspace, self.route_jobs, checker, self)
        self.show_reach = self._switch(
            "reach", True, _("Reach"), "stairs-up", "Ctrl+U", _("Mark the ground by how the hero gets there")
        )
        self.show_route = self._switch(
            "route",
            False,
            _("Route"),
            "map-marker-path",
            "Ctrl+T",
            _("Draw the way to the goal, and how much timing each jump forgives"),
        )
        self.show_arcs = self._switch(
            "arcs", False, _("Jump arcs"), "vector-curve", "J", _("Draw the jumps from the cursor")
        )
        self.show_heat = self._switch(
            "heat",
            True,
            _("Heat map"),
            "fire",
            "Ctrl+M",
            _("Show where bots were hurt, and bots and players died, or where a battle's units fell"),
        )
        self.show_repairs = self._switch(
            "repairs",
            True,
            _("Repairs"),
            "auto-fix",
            "Ctrl+Shift+U",
            _("Show where the hero falls short, and fixes for it"),
        )
        self.repair_jobs = RepairJobs(workspace, self.route_jobs, self)
        self.repair_jobs.set_enabled(self.show_repairs.isChecked())
        self.show_repairs.toggled.connect(self.repair_jobs.set_enabled)
        self.switches = [self.show_reach, self.show_route, self.show_arcs, self.show_heat, self.show_repairs]
        self.watch = action(
            self,
            _("Watch the route"),
            self._watch_route,
            "eye-outline",
            "Ctrl+Shift+T",
            tip=_("Play the way to the goal in the preview, with no enemies"),
        )
        for signal in (
            self.route_jobs.changed,
            self.way_jobs.changed,
            self.bot_jobs.changed,
            self.players.changed,
            workspace.current_changed,
            workspace.moved,
            checker.finished,
        ):
            signal.connect(self._announce)
        self._announce()

    def route_result(self, document: MapDocument | None) -> RouteResult | None:
        return self.route_jobs.of_map.get(document.path) if document else None

    def way_result(self, document: MapDocument | None) -> WayResult | None:
        return self.way_jobs.of_map.get(document.path) if document else None

    def way(self, document: MapDocument | None) -> Way | None:
        """The most forgiving way, if it goes with the route result on show."""
        route_result, result = self.route_result(document), self.way_result(document)
        is_outrun = route_result and result and route_result.is_current and not result.is_current
        return result.way if result and not is_outrun else None

    def batch(self, document: MapDocument | None) -> Batch | None:
        return self.bot_jobs.of_map.get(document.path) if document else None

    def run_bots(self, skill: Skill, foe_skill: Skill, runs: int) -> None:
        """`foe_skill` counts in battles only."""
        document, party = self.workspace.current, self._preview.party.start(self.workspace.balance.table)
        if document and document.mode == "battle":
            self.bot_jobs.start_battles(document, skill, foe_skill, runs, party)
        elif document:
            self.bot_jobs.start(document, skill, runs, party)

    def replay(self, document: MapDocument, run: Run) -> None:
        """Its last few seconds."""
        self._preview.replay(document.path, Script.parse(run.script), max(run.ticks - _LEAD_IN, 0))

    def watch_try(self, document: MapDocument, player_try: PlayerTry, *, whole: bool) -> None:
        """All of it, or its last few seconds. Only on the version that it was played on."""
        recording = player_try.recording
        if player_try.standing is Standing.CURRENT:
            from_tick = 0 if whole else max(recording.ending.length - _LEAD_IN, 0)
            self._preview.replay(document.path, Script.parse(recording.script), from_tick)

    def watch_problem(self, problem: Problem) -> None:
        assert problem.file
        self._preview.replay(problem.file, Script.parse(problem_script(problem, Start())))

    def shut_down(self) -> None:
        self.players.stop()
        self.way_jobs.stop()
        self.route_jobs.stop()
        self.repair_jobs.set_enabled(False)
        self.bot_jobs.cancel()

    def _route(self) -> Route | None:
        route_result, way = self.route_result(self.workspace.current), self.way(self.workspace.current)
        if not (route_result and route_result.is_current and route_result.reach):
            return None
        return way.route if way else route_result.reach.route

    def _watch_route(self) -> None:
        if (route := self._route()) and self.workspace.current:
            self._preview.replay(self.workspace.current.path, Script.parse(route_script(route, Start())))

    def _switch(self, key: str, usual: bool, text: str, icon_name: str, shortcut: str, tip: str) -> QAction:
        made = switch(
            self, text, icon_name, shortcut, tip=tip, on=self._preferences.flag(f"playtest/{key}", usual)
        )
        made.toggled.connect(partial(self._preferences.set, f"playtest/{key}"))
        made.toggled.connect(self._announce)
        return made

    def _announce(self) -> None:
        document = self.workspace.current
        for it in (self.show_reach, self.show_route, self.show_arcs, self.show_repairs):
            it.setEnabled(not (document and document.mode == "battle"))
        self.close_recordings.setEnabled(bool(self.players.count))
        self.watch.setEnabled(self._route() is not None)
        self.changed.emit()
