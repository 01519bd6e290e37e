"""Finds, in the background, where one flaw of the map on show stops the hero, and then each fix for it."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Signal

from common.analysis.repair.flaws import Flaw, flaws_of
from common.analysis.repair.search import MOST_OFFERED, Repair
from common.analysis.repair.shortfall import Shortfall, shortfall_of
from common.analysis.routes.survey import Reach
from common.level import Level
from common.problems import Problem
from editor.documents import MapDocument
from editor.jobs import Job
from editor.level.model.layer_targets import refusal
from editor.playtest.repair_tasks import MapCopy, leaves_tight_jump, next_repair
from editor.playtest.revision import Revision
from editor.playtest.route_jobs import RouteJobs
from editor.workspace import Workspace
from game.language import say


@dataclass(slots=True, eq=False)
class RepairOffer:
    """All of it is of the map as it is now. It fills in as the results arrive."""

    document: MapDocument
    revision: Revision
    level: Level
    reach: Reach
    flaws: list[Flaw]
    flaw: Flaw
    shortfall: Shortfall | None = None
    repairs: list[Repair] = field(default_factory=list)
    is_searching: bool = True
    tight: dict[str, bool] = field(default_factory=dict)
    """Whether each kind of fix for the goal leaves a tight jump. They are measured once all are found."""
    pointed_at: Repair | None = None
    """In the panel."""


class RepairJobs(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, route_jobs: RouteJobs, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._route_jobs = workspace, route_jobs
        self.offer: RepairOffer | None = None
        self._is_enabled = False
        self._wanted: Flaw | None = None
        self._measuring, self._searching, self._timing = Job(self), Job(self), Job(self)
        self._timing.result.connect(self._receive_timing)
        self._measuring.finished.connect(self._receive_shortfall)
        self._searching.finished.connect(self._receive_repair)
        for job in self._measuring, self._searching:
            job.failed.connect(self._end)
        for signal in route_jobs.changed, workspace.current_changed:
            signal.connect(self._follow)

    def set_enabled(self, is_enabled: bool) -> None:
        self._is_enabled = is_enabled
        self._follow()

    def choose(self, flaw: Flaw) -> None:
        self._wanted = flaw
        self._follow()

    def choose_problem(self, problem: Problem) -> None:
        """Turn to its flaw, if it is one of the map on show."""
        offer = self.offer
        for flaw in offer.flaws if offer and problem.file == offer.document.path else ():
            if flaw.point == problem.position or (flaw.kind != "drop" and problem.object_id in flaw.ids):
                self.choose(flaw)

    def point_at(self, repair: Repair | None) -> None:
        if self.offer and self.offer.pointed_at is not repair:
            self.offer.pointed_at = repair
            self.changed.emit()

    def refusal(self, repair: Repair) -> str:
        """Why it cannot be made just now, or nothing if it can."""
        tmx = self.offer and self.offer.document.tmx
        return refusal(layer for edit in repair.edits for layer in edit.layers_in(tmx)) if tmx else ""

    def apply(self, repair: Repair) -> None:
        """One undo step. Nothing happens if the map has changed since it was proved."""
        offer = self.offer
        is_offered = offer and any(it is repair for it in offer.repairs)
        if offer and is_offered and offer.revision.is_current(self._workspace) and not self.refusal(repair):
            with offer.document.edit(say(repair.title)) as tmx:
                repair.apply(tmx)

    def _follow(self) -> None:
        workspace, document, offer = self._workspace, self._workspace.current, self.offer
        result = self._route_jobs.of_map.get(document.path) if document and self._is_enabled else None
        reach = result.reach if result and result.is_current else None
        flaws = flaws_of(reach)
        flaw = self._wanted if self._wanted in flaws else next(iter(flaws), None)
        if offer and offer.reach is reach and offer.document is document and offer.flaw == flaw:
            return
        for job in self._measuring, self._searching, self._timing:
            job.cancel()
        self.offer = None
        if document and reach and flaw:
            revision = Revision.of(workspace, document.path)
            self.offer = RepairOffer(document, revision, document.level, reach, flaws, flaw)
            self._measuring.start([partial(shortfall_of, document.level, revision.balance, reach, flaw)])
        if offer or self.offer:
            self.changed.emit()

    def _receive_shortfall(self, results: list[Shortfall | None]) -> None:
        assert self.offer
        self.offer.shortfall = results[0]
        self._go_on(is_worth_it=results[0] is not None)

    def _receive_repair(self, results: list[Repair | None]) -> None:
        assert self.offer
        self.offer.repairs += filter(None, results)
        self._go_on(is_worth_it=results[0] is not None and len(self.offer.repairs) < MOST_OFFERED)

    def _receive_timing(self, number: int, is_tight: bool) -> None:
        assert self.offer
        self.offer.tight[self.offer.repairs[number].kind] = is_tight
        self.changed.emit()

    def _end(self) -> None:
        self._go_on(is_worth_it=False)

    def _go_on(self, *, is_worth_it: bool) -> None:
        """A task for each fix, so that the first shows while the next is sought."""
        offer = self.offer
        assert offer
        offer.is_searching, balance = is_worth_it, offer.revision.balance
        if is_worth_it:
            copy, kinds = self._copy_of(offer.document), [it.kind for it in offer.repairs]
            self._searching.start([partial(next_repair, copy, balance, offer.reach, offer.flaw, kinds)])
        elif offer.repairs and offer.flaw.kind == "goal":
            copy = self._copy_of(offer.document)
            self._timing.start([partial(leaves_tight_jump, copy, balance, it) for it in offer.repairs])
        self.changed.emit()

    def _copy_of(self, document: MapDocument) -> MapCopy:
        workspace = self._workspace
        edited = workspace.unsaved_tilesets() | {it.path: it.to_bytes() for it in workspace.tilesets}
        return MapCopy(document.path, document.to_bytes(), edited, workspace.project.tilesets())
