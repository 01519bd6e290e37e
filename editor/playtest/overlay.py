"""All that play-testing draws on one map's canvas."""

from PySide6.QtGui import QPainter

from common.analysis.bots.runs import Run
from common.platformer.movement import Physics
from common.tmx import Point
from editor.documents import MapDocument
from editor.level.overlay import Overlay
from editor.level.view import View
from editor.playtest import reach_marks
from editor.playtest.heat_map import HeatMap
from editor.playtest.legend import STALE_OPACITY, Entry, draw_legend
from editor.playtest.playtest import Playtest
from editor.playtest.wording import ending
from game.language import _


class PlaytestOverlay(Overlay):
    """What an edit has outdated is faded, and the legend says so."""

    def __init__(self, playtest: Playtest, document: MapDocument) -> None:
        self._playtest, self._document = playtest, document
        self._heat = HeatMap(())

    def paint(self, painter: QPainter, view: View) -> None:
        if self._document.mode != "platform":
            return
        legend = []
        for paint_part in self._paint_reach, self._paint_heat, self._paint_arcs:
            painter.save()
            legend += paint_part(painter, view)
            painter.restore()
        draw_legend(painter, view, legend)

    def hint(self, point: Point, view: View) -> str | None:
        run = self._failure_at(point, view)
        if run is None:
            return None
        return _("{ending}. Click to watch it").format(
            ending=ending(run, self._playtest.workspace.balance.table)
        )

    def click(self, point: Point, view: View) -> None:
        if run := self._failure_at(point, view):
            self._playtest.replay(self._document, run)

    def _paint_reach(self, painter: QPainter, view: View) -> list[Entry]:
        playtest, finding, legend = self._playtest, self._playtest.finding(self._document), []
        if not (finding and finding.reach):
            return [Entry(_("Searching…"))] if playtest.show_reach.isChecked() and not finding else []
        painter.setOpacity(1 if finding.is_current else STALE_OPACITY)
        if playtest.show_reach.isChecked():
            reach_marks.draw_footing(painter, view, finding.reach, finding.terrain)
            legend += reach_marks.footing_legend(finding.reach)
        if playtest.show_route.isChecked() and finding.reach.route:
            reach_marks.draw_route(painter, view, finding.reach.route)
            legend += reach_marks.route_legend()
        if legend and not finding.is_current:
            legend.append(Entry(_("Searching…")))
        elif legend and finding.reach.gave_up:
            legend.append(Entry(_("Gave up before the end")))
        return legend

    def _paint_heat(self, painter: QPainter, view: View) -> list[Entry]:
        trial, heat = self._playtest.trial(self._document), self._shown_heat()
        if not (trial and heat):
            return []
        painter.setOpacity(1 if trial.is_current else STALE_OPACITY)
        heat.paint(painter, view)
        return heat.legend() if trial.is_current else [Entry(_("The heat map is out of date"))]

    def _paint_arcs(self, painter: QPainter, view: View) -> list[Entry]:
        if not self._playtest.show_arcs.isChecked():
            return []
        if not self._document.gesture:  # The terrain is not read again at each step of a drag.
            physics = Physics.of(self._playtest.workspace.balance.table.movement)
            reach_marks.draw_arcs(painter, view, self._document.level.terrain, physics)
        return reach_marks.arcs_legend()

    def _shown_heat(self) -> HeatMap | None:
        trial = self._playtest.trial(self._document)
        if not (trial and trial.runs and self._playtest.show_heat.isChecked()):
            return None
        if self._heat.runs is not trial.runs:
            self._heat = HeatMap(trial.runs)
        return self._heat

    def _failure_at(self, point: Point, view: View) -> Run | None:
        trial, heat = self._playtest.trial(self._document), self._shown_heat()
        return heat.failure_at(point, view) if trial and trial.is_current and heat else None
