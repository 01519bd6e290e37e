"""Shows which thing answers to which: each signal has an emblem, and a timed one counts down."""

from pygame import Rect, Surface

from common.measures import TICKS_A_SECOND
from common.platformer.progress import NEVER
from common.platformer.world import World
from game.render.looks import EMBLEM_SPRITE, emblem_pose
from game.scene import Context
from game.ui import palette
from game.ui.border import draw_bar

_HURRY = 3 * TICKS_A_SECOND // 2
_BEAT, _HURRIED_BEAT = 30, 15
_MOST_COUNTDOWNS = 3
_COUNTDOWN_WIDTH = 64


class Signals:
    def __init__(self, context: Context, world: World) -> None:
        self._context, self._world = context, world
        self._timed: dict[str, tuple[int, int]] = {}
        """The ticks at which each that will run out was last set, and ends."""
        self.update()

    def update(self) -> None:
        """After each tick of the world."""
        progress, tick, timed = self._world.state.progress, self._world.state.tick, {}
        for name in sorted(progress.on):
            if (end := progress.signals[name].until) != NEVER:
                was = self._timed.get(name)
                timed[name] = was if was and was[1] == end else (tick, end)
        self._timed = timed
        if timed:
            start, end = min(timed.values(), key=lambda span: span[1])
            if start != tick and (end - tick) % (_HURRIED_BEAT if end - tick <= _HURRY else _BEAT) == 0:
                self._context.audio.play("timer_tick")

    def draw_emblem(self, surface: Surface, signal: str, centre: tuple[int, int]) -> None:
        signals = self._world.stage.signals
        if signal in signals:
            emblem = self._context.sprites.animation(EMBLEM_SPRITE, emblem_pose(signals, signal))
            emblem.draw(surface, centre, 0)

    def draw_countdowns(self, surface: Surface, top: int) -> None:
        """At the top of the screen, since the hero has usually left the switch behind."""
        soonest = sorted(self._timed.items(), key=lambda it: it[1][1])[:_MOST_COUNTDOWNS]
        for row, (name, (start, end)) in enumerate(soonest):
            left = end - self._world.state.tick
            bar = Rect(0, top + 14 * row + 1, _COUNTDOWN_WIDTH, 7)
            bar.centerx = surface.width // 2 + 8
            surface.fill(palette.BRONZE, bar.inflate(2, 2))
            draw_bar(
                surface, bar, left / max(end - start, 1), palette.BAD if left <= _HURRY else palette.GOLD
            )
            self.draw_emblem(surface, name, (bar.left - 10, bar.centery))
