"""The workshop's live stage. It runs only while it is on show."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from PySide6.QtCore import QElapsedTimer, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QVBoxLayout, QWidget

from common.analysis.bots.runs import SKILL_NAMES
from common.analysis.rehearsal import practice_cells, practising
from common.errors import InputError
from common.measures import TICKS_A_SECOND, in_hp
from common.tmx import TmxMap
from editor.actions import action, switch
from editor.balance.tables.schema import phase_keys
from editor.dialogs import plain_label
from editor.forms.numbers import show_number
from editor.preview.party_form import PartyForm
from editor.stages.starter_maps import dressed
from editor.workshop.practice import Practice, Setup
from editor.workshop.stage_view import StageView
from editor.workshop.timeline import Timeline
from editor.workspace import Workspace
from game.audio import Audio
from game.bindings import Action
from game.hosting import TickClock
from game.language import _, say
from game.scene import Context
from game.settings import load_settings

_FRAME_MS = 16


class PracticeStage(QWidget):
    def __init__(self, workspace: Workspace, party: PartyForm) -> None:
        super().__init__()
        self._workspace, self._party = workspace, party
        self.setup = Setup()
        self.practice: Practice | None = None
        self.view, self.timeline = StageView(), Timeline()
        self._context: Context | None = None
        self._begins_at: int | None = 0
        """The tick from which a new bout is wanted, at the next frame."""
        self._clock, self._watch = TickClock(), QElapsedTimer()
        self.timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._frame)
        self._make_controls()
        self._lay_out()
        self.view.floor_chosen.connect(lambda x: self._choose(hero_x=x))
        self.view.key_pressed.connect(self._key_pressed)
        self.timeline.tick_chosen.connect(self._go_to)
        party.changed.connect(self.restart)
        workspace.art_changed.connect(self._forget_art)
        workspace.files_changed.connect(self._forget_art)

    def show_unit(self, unit: str, phase: int | None = None) -> None:
        """As the table now has it. The same enemy goes on from the same moment, if that can be."""
        count = len(phase_keys(self._workspace.balance.table, unit))
        self.phases.clear()
        self.phases.addItems([_("Phase {number}").format(number=it + 1) for it in range(count)])
        self.phases.setEnabled(count > 1)
        self._choose(unit=unit, phase=min(self.setup.phase if phase is None else phase, count - 1))
        self.phases.setCurrentIndex(self.setup.phase)

    def restart(self) -> None:
        self._begins_at = 0

    def step(self) -> None:
        self.pause.setChecked(True)
        self.advance(1)

    def advance(self, ticks: int) -> None:
        """Take in any edits, run that many ticks, and show the result."""
        if self.practice and self.practice.is_over and ticks:
            self.restart()
        if self._begins_at is not None:
            self._begin(self._begins_at)
        if not (practice := self.practice):
            return
        try:
            for _tick in range(ticks or not practice.world.tick):  # A boss is unseen until the first.
                practice.tick()
            self.view.show_scene(practice.scene, 1)
        except InputError as error:  # The sprite of something that it summons.
            self._clear(say(error.cause))
        except Exception:
            self._clear("")  # Or it would fail again every frame.
            raise
        self.timeline.update()
        self._show_state()

    def shut_down(self) -> None:
        self.timer.stop()
        if self._context:
            self._context.audio.music(None)

    def showEvent(self, event: QShowEvent) -> None:
        self._watch.start()
        self.timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shut_down()

    def _make_controls(self) -> None:
        self.opponents = _chooser(_("Who it fights"))
        self.opponents.addItem(_("Against a dummy"), "dummy")
        for skill, name in SKILL_NAMES.items():
            self.opponents.addItem(_("Against a bot: {skill}").format(skill=_(name)), skill)
        self.opponents.addItem(_("Against you"), "designer")
        self.opponents.currentIndexChanged.connect(self._choose_opponent)
        self.phases = _chooser(_("The phase in which it starts"))
        self.phases.activated.connect(lambda phase: self._choose(phase=phase))
        self.pause = switch(self, _("Pa&use"), "pause", "F6")
        self.boxes = switch(self, _("Hit boxes"), "vector-square", on=True)
        self.paths = switch(self, _("Shot paths"), "chart-bell-curve", on=True)
        self.sound = switch(self, _("S&ound"), "volume-high")
        self.sound.toggled.connect(self._forget_art)
        for mark in self.boxes, self.paths:
            mark.toggled.connect(self._show_marks)

    def _lay_out(self) -> None:
        bar, gap = QToolBar(iconSize=QSize(18, 18)), QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(self.opponents)
        bar.addWidget(self.phases)
        step = action(self, _("Step one &tick"), self.step, "step-forward", "F7")
        bar.addActions([self.pause, step, action(self, _("&Restart"), self.restart, "replay", "F4")])
        bar.addWidget(gap)
        bar.addActions([self.boxes, self.paths, self.sound])
        self.status, self._hint = plain_label(wrap=True), plain_label(muted=True, wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for part in bar, self.view, self.timeline, self.status, self._hint:
            layout.addWidget(part)
        for label in self.status, self._hint:
            label.setContentsMargins(10, 8, 10, 0)
        layout.addStretch(1)

    @cached_property
    def _backdrop(self) -> TmxMap:
        return dressed(practice_cells(), "castle")

    def _choose(self, **choices: Any) -> None:
        before, self.setup = self.setup, replace(self.setup, **choices)
        if self.setup != before:
            self.restart()
        elif self._begins_at is None:
            self._begins_at = self.practice.world.tick if self.practice else 0

    def _choose_opponent(self) -> None:
        self._choose(opponent=self.opponents.currentData(), hero_x=None)
        self.pause.setChecked(False)
        if self.setup.opponent == "designer":
            self.view.setFocus()

    def _go_to(self, tick: int) -> None:
        self.pause.setChecked(True)
        self._begins_at = tick

    def _begin(self, tick: int) -> None:
        self._begins_at, balance = None, self._workspace.balance.table
        if not self.setup.unit:
            self._clear(_("Make an enemy to see it here."))
            return
        context, start = self._current_context(), self._party.start(balance)
        try:
            self.practice = Practice(context, self._backdrop, balance, self.setup, start, tick)
        except InputError as error:
            self._clear(say(error.cause))
            return
        self.view.practice = self.timeline.practice = self.practice
        self.view.input = None
        if self.setup.opponent == "designer":
            self.view.feed(context.input)
        self._watch.start()

    def _clear(self, reason: str) -> None:
        self.practice = self.view.practice = self.timeline.practice = None
        self.view.clear()
        self.view.set_caption(reason)
        self.timeline.update()
        self.status.clear()

    def _current_context(self) -> Context:
        if self._context is None:
            workspace = self._workspace
            audio = Audio(workspace.project) if self.sound.isChecked() else None
            self._context = Context(workspace.project, audio, load_settings()[0], workspace.skin)
            self._context.sprites = workspace.sprites
        return self._context

    def _forget_art(self) -> None:
        if self._context:
            self._context.audio.music(None)
        self._context = None
        self._choose()

    @property
    def _waits_for_keyboard(self) -> bool:
        return self.setup.opponent == "designer" and not self.view.hasFocus()

    def _frame(self) -> None:
        seconds = self._watch.nsecsElapsed() / 1e9
        self._watch.start()
        ticks = 0 if self.pause.isChecked() or self._waits_for_keyboard else self._clock.advance(seconds)
        if ticks or self._begins_at is not None:
            self.advance(ticks)
        else:
            self._show_state()

    def _key_pressed(self, key: str) -> None:
        if key == "escape":
            self.opponents.setFocus()

    def _show_marks(self) -> None:
        self.view.shows_boxes, self.view.shows_paths = self.boxes.isChecked(), self.paths.isChecked()
        self.view.update()

    def _show_state(self) -> None:
        if practice := self.practice:
            self.view.set_caption(_("Click here to fight it") if self._waits_for_keyboard else "")
            self.status.setText(_account(practice))
            self._hint.setText(self._advice(practice))

    def _advice(self, practice: Practice) -> str:
        if practice.is_dummy:
            return _(
                "Click the stage to move the dummy, or the timeline to go to that moment. "
                "The dummy neither jumps nor strikes, so attacks that answer those need a bot, or you."
            )
        if not self.view.input:
            return _("The hero has the level and points that the toolbar gives him.")
        keys = {str(it): self.view.input.prompt(it) for it in Action}
        return _("{left} {right} run · {jump} jumps · {attack} attacks · Esc pauses").format_map(keys)


def _chooser(tip: str) -> QComboBox:
    chooser = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
    chooser.setToolTip(tip)
    chooser.setAccessibleName(tip)
    return chooser


def _account(practice: Practice) -> str:
    if practice.result:
        tick, hp = practice.result
        text = _("The hero wins in {time} s, with {hp} HP.") if hp else _("The hero falls in {time} s.")
        return text.format(time=show_number(round(tick / TICKS_A_SECOND, 1)), hp=show_number(hp))
    enemy = practising(practice.world)
    if enemy is None:
        return ""
    text = _("Phase {number} · {hp} of {whole} HP")
    return text.format(
        number=(practice.phase or 0) + 1, hp=show_number(in_hp(enemy.hp)), whole=enemy.placement.hp
    )
