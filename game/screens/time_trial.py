"""A won stage played against the clock, beside the ghost of the fastest run."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from common.campaign import Campaign
from common.campaign_table import StageScenes
from common.events import Event
from common.ghosts import Ghost
from common.platformer.events import Triggered
from game.controls import Action, Controls
from game.language import _
from game.scene import SCREEN, Scene
from game.scenes.platform import PlatformScene
from game.scenes.platform.ghost_runner import GhostRunner
from game.screens.menu_dialog import ListDialog, opener
from game.screens.navigator import Navigator
from game.screens.options import Options
from game.screens.stage import StageScreen
from game.stages import OpenStage
from game.ui import palette
from game.ui.menu import Item
from game.ui.text import draw_text
from game.wording import clock

_CLOCK = SCREEN[0] - 8, 26
_PROMPT = SCREEN[0] // 2, 96
_STARTING = frozenset({Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.JUMP, Action.ATTACK})


class TimeTrialScreen(StageScreen):
    """It tells no story and starts no battle."""

    def __init__(
        self,
        flow: Navigator,
        trial: Campaign,
        stage: OpenStage,
        ghost: Ghost | None,
        ways_out: Callable[[], Sequence[Item]],
        ended: Callable[[StageScreen], None],
    ) -> None:
        super().__init__(flow, trial, stage)
        assert isinstance(stage.scene, PlatformScene)
        self._scene, self._ghost = stage.scene, ghost
        self._ways_out, self._ended = ways_out, ended
        self._scene.ghost = GhostRunner(flow.screens.context, ghost) if ghost else None

    def _stands_still(self, controls: Controls) -> bool:
        return self._waits and not (controls.held | controls.pressed) & _STARTING

    @property
    def _waits(self) -> bool:
        """For the player's first move. One tick has run, to start the stage's music."""
        return self._scene.world.tick == 1

    def draw(self, surface: Surface, blend: float) -> None:
        super().draw(surface, 1 if self._waits else blend)
        if self._waits:
            words = _("Move to start the clock")
            draw_text(surface, words, _PROMPT, palette.GOLD, anchor="midtop", outline=True)
        ticks, (x, y) = 0 if self._waits else self._scene.world.tick, _CLOCK
        colour = palette.BAD if self._ghost and ticks > self._ghost.ticks else palette.WHITE
        draw_text(surface, clock(ticks), (x, y), colour, size=16, anchor="topright", outline=True)
        if self._ghost:
            words = _("Ghost {time}").format(time=clock(self._ghost.ticks))
            draw_text(surface, words, (x, y + 21), palette.MUTED, anchor="topright", outline=True)

    def _own_scenes(self) -> StageScenes:
        return StageScenes()

    def _observe(self, events: Sequence[Event]) -> None:
        super()._observe([it for it in events if not isinstance(it, Triggered)])

    def _note_pickup(self, item: str) -> None:
        """No notice: what is found in a trial is not kept."""

    def _end(self) -> None:
        self._ended(self)

    def _pause_menu(self) -> Scene:
        return _TrialPause(self._screens, lambda: _("Time trial"), self._ways_out)


class _TrialPause(ListDialog):
    hint_lines = 0

    def items(self) -> Sequence[Item]:
        options = opener(self.screens, partial(Options, self.screens))
        return [Item(_("Resume"), self.back), *self._items(), Item(_("Options"), options)]
