"""The preview: one widget, which sits over the canvas or beside the balance tables."""

from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QToolBar, QVBoxLayout, QWidget

from common.errors import InputError
from common.measures import TICKS_A_SECOND
from common.replay import Script, Start
from common.tmx import Point
from editor.actions import action, switch
from editor.dialogs import plain_label
from editor.documents import MapDocument
from editor.preview.gamepads import poll_gamepads
from editor.preview.party_form import PartyForm
from editor.preview.run import PreviewRun
from editor.preview.scene_widget import SceneWidget
from editor.preview.trail import PreviewTrail
from editor.workspace import Workspace
from game.audio import Audio
from game.bindings import Action, Device
from game.controls import Controls, Pointer
from game.hosting import TickClock
from game.language import _, say
from game.scene import Context
from game.settings import load_settings

_FRAME_MS = 16
_PASSED_TICKS = 5 * TICKS_A_SECOND
_TRAIL_EVERY = 6  # Ticks between repaints of the canvas.


class Preview(QWidget):
    starting = Signal()
    """Just before `started`, while the window is still as the designer had it."""
    started = Signal()
    stopped = Signal()
    trail_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.run: PreviewRun | None = None
        self.party = PartyForm(workspace)
        self.view = SceneWidget()
        self._trails: dict[MapDocument, PreviewTrail] = {}
        self._audio = Audio(workspace.project)
        self._context: Context | None = None
        self._is_stale = False
        self._refusal = ""
        self._clock, self._watch = TickClock(), QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)
        self._build_ui()
        self.party.changed.connect(self._change_party)
        self.view.key_pressed.connect(self._key_pressed)
        self.view.clicked.connect(self._clicked)
        workspace.changed.connect(self._go_stale)
        workspace.art_changed.connect(self._forget_art)
        workspace.files_changed.connect(self._forget_art)
        workspace.map_closed.connect(self._forget_map)
        self._show_state()

    def play(self, document: MapDocument, at: Point | None = None) -> None:
        """From the spawn, or `at` a point in map pixels. Raises `InputError` if the map cannot be played."""
        self._begin(document, at, None)
        self.trail_of(document).clear()

    def replay(self, path: Path, script: Script, from_tick: int = 0) -> None:
        """Show a script playing on a map as it stands. Raises `InputError` if it cannot."""
        document = self._workspace.open_map(path)
        run = self._begin(document, None, script)
        self.trail_of(document).clear()
        self._audio.set_volumes(0, 0)
        run.skip_to(from_tick, self.trail_of(document))
        self._set_volumes()

    def restart(self) -> None:
        """Another attempt, whose trail joins the last. After a death it is from the last checkpoint."""
        if not (run := self.run):
            return
        if self._restarts_at_checkpoint(run):
            start = run.onward(self.party.start(self._workspace.balance.table), from_checkpoint=True)
            self._begin(run.document, None, None, start).at = run.at
        else:
            self._begin(run.document, run.at, run.script)

    def stop(self) -> None:
        if self.run:
            self.trail_of(self.run.document).hero = None
            self.run = None
            self._timer.stop()
            self._audio.music(None)
            self.view.clear()
            self.pause_action.setChecked(False)
            self._show_state()
            self.trail_changed.emit()
            self.stopped.emit()

    def step(self) -> None:
        """Pause, and run one tick."""
        self.pause_action.setChecked(True)
        self.advance(1)

    def advance(self, ticks: int) -> None:
        """Take in any edits, run that many ticks, and show the result."""
        self._adopt_edits()
        if not (run := self.run):
            return
        trail, before = self.trail_of(run.document), run.ticks
        try:
            for _tick in range(ticks):
                run.tick(trail)
            self.view.show_scene(
                run.story or run.scene, 1 if self.pause_action.isChecked() else self._clock.blend
            )
        except Exception:
            self.stop()  # Or it would fail again every frame.
            raise
        trail.hero = run.hero_position
        if run.ticks != before and (
            run.ticks % _TRAIL_EVERY < ticks
            or self.pause_action.isChecked()
            or run.simulation.outcome != "running"
        ):
            self.trail_changed.emit()
        self._show_state()

    def trail_of(self, document: MapDocument) -> PreviewTrail:
        if document not in self._trails:
            self._trails[document] = PreviewTrail()
        return self._trails[document]

    def clear_trails(self) -> None:
        for trail in self._trails.values():
            trail.clear()
        self.trail_changed.emit()

    def shut_down(self) -> None:
        self.stop()
        self._audio.close()

    def _build_ui(self) -> None:
        self.stop_action = action(
            self, _("&Stop"), self.stop, "stop", "F8", tip=_("Return to editing. Esc does the same")
        )
        self.pause_action = switch(self, _("Pa&use"), "pause", "F6")
        self.pause_action.toggled.connect(self._pause)
        self.step_action = action(self, _("Step one &tick"), self.step, "step-forward", "F7")
        self.restart_action = action(self, _("&Restart"), self.restart, "replay", "F4")
        self.sound_action = switch(self, _("S&ound"), "volume-high", on=True)
        self.sound_action.toggled.connect(self._set_volumes)
        self._status = plain_label(muted=True, wrap=True)
        self._status.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._status.setMinimumWidth(1)
        self._status.setIndent(8)
        self._time = plain_label(muted=True)
        self._time.setContentsMargins(8, 0, 8, 0)
        self.bar = QToolBar(iconSize=QSize(18, 18))
        self.bar.addActions([self.stop_action, self.pause_action, self.step_action, self.restart_action])
        self.bar.addWidget(self._status)
        self.bar.addWidget(self._time)
        self.bar.addAction(self.sound_action)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.bar)
        layout.addWidget(self.view, 1)
        self.setFocusProxy(self.view)

    def _begin(
        self,
        document: MapDocument,
        at: Point | None,
        script: Script | None,
        start: Start | None = None,
        *,
        take_focus: bool = True,
    ) -> PreviewRun:
        document.finish_gesture()
        balance, context = self._workspace.balance.table, self._current_context()
        start = start or (script.start if script else self.party.start(balance))
        run = PreviewRun(context, document, balance, start, at, script, self._workspace.scenes)
        if self.run:
            self.trail_of(self.run.document).hero = None
        self.run, self._is_stale, self._refusal = run, False, ""
        self.trail_of(document).end_line()
        self.view.feed(context.input)
        poll_gamepads(None)  # What was pressed while nothing played.
        context.input.interrupt()
        self._watch.start()
        self._timer.start()
        self.advance(0)
        if take_focus:
            self.pause_action.setChecked(False)
            self.starting.emit()
            self.started.emit()
            self.view.setFocus()
        return run

    def _current_context(self) -> Context:
        if self._context is None:
            workspace = self._workspace
            self._context = Context(workspace.project, self._audio, load_settings()[0], workspace.skin)
            self._context.sprites = workspace.sprites
            self._set_volumes()
        return self._context

    def _frame(self) -> None:
        seconds = self._watch.nsecsElapsed() / 1e9
        self._watch.start()
        for button in poll_gamepads(self.view.input if self.isActiveWindow() and self.isVisible() else None):
            self._key_pressed(button, Device.GAMEPAD)
        if self.pause_action.isChecked() or not self.isVisible():
            if self._is_stale:
                self.advance(0)
        else:
            self.advance(self._clock.advance(seconds))

    def _adopt_edits(self) -> None:
        if not (self.run and self._is_stale):
            return
        run, self._is_stale, self._refusal = self.run, False, ""
        try:
            if run.is_battle != (run.document.mode == "battle"):
                self._begin(run.document, None, None, take_focus=False)
            else:
                context = self._current_context()
                run.adopt(context, self._workspace.balance.table)
                self.view.feed(context.input)
        except InputError as error:
            self._refusal = _("Not applied: {reason}").format(reason=say(error.cause))

    def _go_stale(self) -> None:
        self._is_stale = True

    def _forget_art(self) -> None:
        self._context, self._is_stale = None, True
        self._audio.forget_files()

    def _forget_map(self, document: MapDocument) -> None:
        if self.run and self.run.document is document:
            self.stop()
        self._trails.pop(document, None)

    def _change_party(self) -> None:
        if (run := self.run) and not run.script:
            here, start = run.at, self.party.start(self._workspace.balance.table)
            if run.simulation.outcome == "running":
                here, start = run.hero_position, run.onward(start, from_checkpoint=False)
            self._begin(run.document, here, None, start, take_focus=False).at = run.at

    @staticmethod
    def _restarts_at_checkpoint(run: PreviewRun) -> bool:
        return run.simulation.outcome == "lost" and run.has_checkpoint and not run.script

    def _pause(self, paused: bool) -> None:
        if self.view.input and not paused:
            self.view.input.interrupt()  # What was pressed meanwhile is not played late.
        self._set_volumes()
        self._show_state()

    def _set_volumes(self) -> None:
        if self._context and self.sound_action.isChecked() and not self.pause_action.isChecked():
            self._context.apply(self._context.settings)
        else:
            self._audio.set_volumes(0, 0)

    def _key_pressed(self, key: str, device: Device = Device.KEYBOARD) -> None:
        if not (self.run and self.view.input):
            return
        actions = self.view.input.bindings[device].actions(key)
        is_live = self.run.outcome == "running" and not self.pause_action.isChecked()
        if is_live and self.run.story:
            return
        if key == "escape":
            if not (is_live and self.run.scene.uses_back):
                self.stop()
        elif self.run.outcome != "running" and Action.CONFIRM in actions:
            self.restart()
        elif Action.PAUSE in actions:
            self.pause_action.toggle()

    def _clicked(self, x: int, y: int) -> None:
        """No tick runs in a pause, so the scene's Pause button is looked for here."""
        click = Controls(pointer=Pointer((x, y), pressed=True))
        if self.run and not self.run.story and Action.PAUSE in self.run.scene.with_buttons(click).pressed:
            self.pause_action.toggle()

    def _show_state(self) -> None:
        run = self.run
        for each in (self.stop_action, self.pause_action, self.step_action, self.restart_action):
            each.setEnabled(run is not None)
        self.view.set_caption(self._caption())
        self._status.setText(self._refusal or self._hint() if run else "")
        if run and self.pause_action.isChecked():
            self._time.setText(_("Paused at tick {tick}").format(tick=run.ticks))
        else:
            self._time.setText("{}:{:02}".format(*divmod(run.ticks // TICKS_A_SECOND, 60)) if run else "")

    def _caption(self) -> str:
        if not (self.run and self.view.input):
            return _("Press F5 to play the current map here.")
        if self.run.outcome == "running":
            return ""
        again = (
            _("{key} plays from the checkpoint. Esc returns.")
            if self._restarts_at_checkpoint(self.run)
            else _("{key} plays again. Esc returns.")
        ).format(key=self.view.input.prompt(Action.CONFIRM))
        return "\n".join((_("Stage won") if self.run.outcome == "won" else _("Stage lost"), again))

    def _hint(self) -> str:
        if not (self.run and self.view.input):
            return ""
        if not self.view.hasFocus():
            return _("Edits reach the game at once. Click it to play.")
        if self.run.passed and self.run.ticks - self.run.passed[0] < _PASSED_TICKS:
            return self.run.passed[1]
        if self.run.story:
            return _("{key} skips the scene").format(key=self.view.input.prompt(Action.PAUSE))
        if self.run.script or self.run.is_battle:
            return _("Esc returns")
        keys = {
            str(it): self.view.input.prompt(it)
            for it in (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.JUMP, Action.ATTACK)
        }
        return _(
            "{left} {right} run · {up} {down} climb · {jump} jumps · {attack} attacks · Esc returns"
        ).format_map(keys)
