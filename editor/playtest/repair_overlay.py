"""The fixes on one map's canvas."""

from PySide6.QtGui import QPainter

from common.analysis.repair.search import Repair
from common.tmx import Point
from editor.documents import MapDocument
from editor.level.graphics.view import View
from editor.level.overlays.overlay import Overlay
from editor.playtest.repair_jobs import RepairJobs, RepairOffer
from editor.playtest.repair_marks import draw_offer, repair_at
from game.language import _, say


class RepairOverlay(Overlay):
    def __init__(self, jobs: RepairJobs, document: MapDocument) -> None:
        self._jobs, self._document = jobs, document

    def paint(self, painter: QPainter, view: View) -> None:
        if offer := self._offer():
            draw_offer(painter, view, offer)

    def hint(self, point: Point, view: View) -> str | None:
        repair = self._repair_at(point, view)
        if repair is None:
            return None
        return self._jobs.refusal(repair) or _("{fix}. Click to apply it").format(fix=say(repair.summary))

    def click(self, point: Point, view: View) -> None:
        if repair := self._repair_at(point, view):
            self._jobs.apply(repair)

    def _offer(self) -> RepairOffer | None:
        offer = self._jobs.offer
        return offer if offer and offer.document is self._document and not self._document.gesture else None

    def _repair_at(self, point: Point, view: View) -> Repair | None:
        offer = self._offer()
        return repair_at(point, view, offer) if offer else None
