"""The chosen line as the game draws it, over the stage that plays it, and the scene played from there."""

from contextlib import suppress

from PySide6.QtCore import QElapsedTimer, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QToolBar, QVBoxLayout, QWidget

from common.errors import InputError
from common.measures import TICKS_A_SECOND
from common.replay import Start
from common.story import StoryScene
from editor.actions import action, switch
from editor.dialogs import plain_label
from editor.preview.run import PreviewRun
from editor.preview.scene_widget import SceneWidget
from editor.story.uses import Use
from editor.workspace import Workspace
from game.hosting import TickClock
from game.language import LANGUAGES, _, language, say, speaking
from game.scene import SCREEN, Context, Scene
from game.screens.story import StoryOverStage
from game.settings import load_settings


class LivePicture(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.story: StoryOverStage | None = None
        self._scene: StoryScene | None = None
        self._at = self._page = 0
        self._use: Use | None = None
        self._context: Context | None = None
        self._stage: Scene | None = None
        self.view = SceneWidget()
        self.view.setAccessibleName(_("Preview"))
        self.language = QComboBox()
        self.language.setToolTip(_("The language of the preview"))
        for code, name in LANGUAGES.items():
            self.language.addItem(name, code)
        self.show_in(language())
        self.play = switch(self, _("Play from here"), "play", "Ctrl+Return")
        self.turn = action(self, _("Next page"), self._turn_page, "page-next-outline")
        self.pages = plain_label(muted=True, wrap=False)
        self.pages.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.pages.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        bar = QToolBar(iconSize=QSize(18, 18), toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.addAction(self.play)
        bar.addWidget(self.language)
        bar.addWidget(self.pages)
        bar.addAction(self.turn)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(bar)
        layout.addWidget(self.view)
        self._return_to: QWidget | None = None
        self._timer = QTimer(self, interval=1000 // TICKS_A_SECOND, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._frame)
        self._clock, self._watch = TickClock(), QElapsedTimer()
        self.language.currentIndexChanged.connect(self._draw)
        self.play.toggled.connect(self._set_playing)
        workspace.files_changed.connect(self._forget_art)
        workspace.art_changed.connect(self._forget_art)

    def show_in(self, code: str) -> None:
        self.language.setCurrentIndex(self.language.findData(code))

    def show_line(self, scene: StoryScene | None, at: int, use: Use | None, page: int = 0) -> None:
        """Over the map of `use`."""
        if use != self._use:
            self._use, self._stage = use, None
        self._scene, self._at, self._page = scene, at, page
        self.play.setChecked(False)
        self._draw()

    def _frame(self) -> None:
        if self.story and self.view.input:
            with speaking(self.language.currentData()):
                for _tick in range(self._clock.advance(self._watch.restart() / 1000)):
                    self.story.update(self.view.input.tick())
                self.view.show_scene(self.story, 1)
            self.play.setChecked(not self.story.is_over)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.setFixedHeight(self.width() * SCREEN[1] // SCREEN[0])

    def hideEvent(self, event: QHideEvent) -> None:
        self.play.setChecked(False)
        self._stage = None  # Its map may be edited meanwhile.

    def _draw(self) -> None:
        self.story, count, fault = None, 1, ""
        try:
            if self._scene:
                context, stage = self._current_context(), self._current_stage()
                with speaking(self.language.currentData()):
                    self.story = StoryOverStage(context, stage, self._scene, self._workspace.balance.table)
                    count = self.story.dialog.pages_in(self._at)
                    self._page %= count
                    self.story.dialog.turn_to(self._at, self._page, written=not self.play.isChecked())
                    self.view.show_scene(self.story, 1)
        except InputError as error:
            fault = say(error)
        if not self.story:
            self.view.clear()
        self.view.set_caption(fault)
        self.play.setEnabled(self.story is not None)
        self.turn.setVisible(count > 1 and not self.play.isChecked())
        page = _("Page {number} of {count}").format(number=self._page + 1, count=count)
        self.pages.setText(page if self.turn.isVisible() else "")

    def _turn_page(self) -> None:
        self._page += 1
        self._draw()

    def _set_playing(self, playing: bool) -> None:
        self._page = 0
        self._draw()
        if playing:
            self._return_to = self.window().focusWidget()
            self.view.feed(self._current_context().input)
            self.view.setFocus()
            self._watch.start()
            self._timer.start()
        else:
            self._timer.stop()
            self.view.input = None
            self._current_context().input.interrupt()
            if self._return_to and self.view.hasFocus():
                self._return_to.setFocus()

    def _forget_art(self) -> None:
        self._context = self._stage = None
        if self.isVisible():
            self.show_line(self._scene, self._at, self._use)

    def _current_context(self) -> Context:
        if self._context is None:
            self._context = Context(self._workspace.project, None, load_settings()[0], self._workspace.skin)
            self._context.sprites = self._workspace.sprites
        return self._context

    def _current_stage(self) -> Scene | None:
        workspace, use = self._workspace, self._use
        if self._stage is None and use and use.map:
            with suppress(InputError):  # Problems lists it.
                left, _top, right, bottom = use.thing.box if use.thing else (0, 0, 0, 0)
                at = ((left + right) / 2, bottom) if use.thing else None
                document, balance = workspace.map_document(use.map), workspace.balance.table
                self._stage = PreviewRun(self._current_context(), document, balance, Start(), at, None).scene
        return self._stage
