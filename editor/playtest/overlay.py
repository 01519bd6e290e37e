"""All that play-testing draws on one map's canvas."""

from PySide6.QtGui import QPainter

from common.analysis.bots.runs import Run
from common.platformer.movement import Physics
from common.problems import Problem
from common.tmx import Point
from editor.documents import MapDocument
from editor.level.graphics.view import View
from editor.level.overlays.overlay import Overlay
from editor.playtest import reach_marks
from editor.playtest.bot_jobs import BattleBatch, BotBatch
from editor.playtest.dead_end_marks import dead_end_at, dead_ends_legend, draw_dead_ends
from editor.playtest.fall_marks import draw_falls, falls_legend
from editor.playtest.heat_map import HeatMap
from editor.playtest.jump_marks import draw_jumps, jumps_legend
from editor.playtest.legend import STALE_OPACITY, LegendItem, draw_legend
from editor.playtest.lock_marks import draw_locks, locks_legend
from editor.playtest.player_marks import draw_tries, try_at
from editor.playtest.player_tries import PlayerTry
from editor.playtest.playtest import Playtest
from editor.playtest.wording import ending, try_ending
from game.language import _, say


class PlaytestOverlay(Overlay):
    """What an edit has outdated is faded, and the legend says so."""

    def __init__(self, playtest: Playtest, document: MapDocument) -> None:
        self._playtest, self._document = playtest, document
        self._heat = HeatMap(())

    def paint(self, painter: QPainter, view: View) -> None:
        legend, parts = [], (self._paint_reach, self._paint_heat, self._paint_tries, self._paint_arcs)
        for paint_part in (
            parts if self._document.mode == "platform" else (self._paint_falls, self._paint_tries)
        ):
            painter.save()
            legend += paint_part(painter, view)
            painter.restore()
        draw_legend(painter, view, legend)

    def hint(self, point: Point, view: View) -> str | None:
        balance = self._playtest.workspace.balance.table
        if player_try := try_at(point, view, self._shown_tries()):
            return _("{ending}. Click to watch it").format(ending=try_ending(player_try, balance))
        if run := self._failure_at(point, view):
            return _("{ending}. Click to watch it").format(ending=ending(run, balance))
        if problem := self._dead_end_at(point, view):
            cause = say(problem.cause)
            return _("{ending}. Click to watch it").format(ending=cause[:1].upper() + cause[1:])
        return None

    def click(self, point: Point, view: View) -> None:
        if player_try := try_at(point, view, self._shown_tries()):
            self._playtest.watch_try(self._document, player_try, whole=False)
        elif run := self._failure_at(point, view):
            self._playtest.replay(self._document, run)
        elif problem := self._dead_end_at(point, view):
            self._playtest.watch_problem(problem)

    def _paint_reach(self, painter: QPainter, view: View) -> list[LegendItem]:
        playtest, route_result, legend = self._playtest, self._playtest.route_result(self._document), []
        if not (route_result and route_result.reach):
            return (
                [LegendItem(_("Searching…"))] if playtest.show_reach.isChecked() and not route_result else []
            )
        painter.setOpacity(1 if route_result.is_current else STALE_OPACITY)
        if playtest.show_reach.isChecked():
            draw_locks(painter, view, route_result.findings.locks)
            reach_marks.draw_footing(painter, view, route_result.findings)
            legend += reach_marks.footing_legend(route_result.reach) + locks_legend(
                route_result.findings.locks
            )
            draw_dead_ends(painter, view, route_result.findings.problems)
            legend += dead_ends_legend(route_result.findings.problems)
        if playtest.show_route.isChecked() and route_result.reach.route:
            way = playtest.way(self._document)
            reach_marks.draw_route(painter, view, way.route if way else route_result.reach.route)
            legend += reach_marks.route_legend()
            if way:
                draw_jumps(painter, view, way)
                legend += jumps_legend(way)
        if legend and not route_result.is_current:
            legend.append(LegendItem(_("Searching…")))
        elif legend and route_result.reach.gave_up:
            legend.append(LegendItem(_("Gave up before the end")))
        return legend

    def _paint_heat(self, painter: QPainter, view: View) -> list[LegendItem]:
        bot_batch, heat = self._playtest.batch(self._document), self._shown_heat()
        if not (bot_batch and heat):
            return []
        painter.setOpacity(1 if bot_batch.is_current else STALE_OPACITY)
        heat.paint(painter, view)
        return heat.legend() if bot_batch.is_current else [LegendItem(_("The heat map is out of date"))]

    def _paint_tries(self, painter: QPainter, view: View) -> list[LegendItem]:
        return draw_tries(painter, view, self._shown_tries())

    def _shown_tries(self) -> list[PlayerTry]:
        return self._playtest.players.of(self._document) if self._playtest.show_heat.isChecked() else []

    def _paint_falls(self, painter: QPainter, view: View) -> list[LegendItem]:
        batch, tmx = self._playtest.batch(self._document), self._document.tmx
        if not (isinstance(batch, BattleBatch) and batch.done and self._playtest.show_heat.isChecked()):
            return []
        painter.setOpacity(1 if batch.is_current else STALE_OPACITY)
        draw_falls(painter, view, batch.tally, (tmx.tile_width, tmx.tile_height))
        return falls_legend() if batch.is_current else [LegendItem(_("The heat map is out of date"))]

    def _paint_arcs(self, painter: QPainter, view: View) -> list[LegendItem]:
        if not self._playtest.show_arcs.isChecked():
            return []
        route_result = self._playtest.route_result(self._document)
        if route_result and not self._document.gesture:
            painter.setOpacity(1 if route_result.is_current else STALE_OPACITY)
            physics = Physics.of(self._playtest.workspace.balance.table.movement)
            reach_marks.draw_arcs(painter, view, route_result.findings.terrain, physics)
        return reach_marks.arcs_legend()

    def _shown_heat(self) -> HeatMap | None:
        bot_batch = self._playtest.batch(self._document)
        if not (isinstance(bot_batch, BotBatch) and bot_batch.runs and self._playtest.show_heat.isChecked()):
            return None
        if self._heat.runs is not bot_batch.runs:
            self._heat = HeatMap(bot_batch.runs)
        return self._heat

    def _failure_at(self, point: Point, view: View) -> Run | None:
        bot_batch, heat = self._playtest.batch(self._document), self._shown_heat()
        return heat.failure_at(point, view) if bot_batch and bot_batch.is_current and heat else None

    def _dead_end_at(self, point: Point, view: View) -> Problem | None:
        """If it is on show and can be watched."""
        result = self._playtest.route_result(self._document)
        if not (result and result.is_current and self._playtest.show_reach.isChecked()):
            return None
        problem = dead_end_at(point, view, result.findings.problems)
        return problem if problem and problem.replay else None
