"""The units as the player sees them, which is behind the rules while an action is being shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface, Vector2

from common.tactics.ability import Forecast
from common.tactics.unit import Unit
from game.scene import Context
from game.scenes.battle.layout import TEAM_COLOURS
from game.ui import palette
from game.ui.palette import Colour

_BAR_WIDTH = 26
_MOST_PIPS = 13
_SEE_THROUGH = 120


@dataclass(slots=True, eq=False)
class UnitView:
    unit: Unit
    sprite: str
    spot: Vector2
    hp: int
    mp: int
    facing: int = 1
    pose: str = "idle"
    pose_ticks: int = 0
    alpha: int = 255
    flash: int = 0
    last_spot: Vector2 = field(default_factory=Vector2)

    def strike(self, pose: str) -> None:
        self.pose, self.pose_ticks = pose, 0

    def face(self, x: float) -> None:
        if x != self.spot.x:
            self.facing = 1 if x > self.spot.x else -1

    def at(self, blend: float) -> Vector2:
        return self.last_spot.lerp(self.spot, min(max(blend, 0), 1))


def draw_base(surface: Surface, unit_view: UnitView, feet: tuple[int, int], lit: bool) -> None:
    """A ring under an ally and a diamond under a foe, so that colour is not the only sign of a team."""
    colour, box = palette.WHITE if lit else TEAM_COLOURS[unit_view.unit.team], Rect(0, 0, 28, 12)
    box.center = feet[0], feet[1] - 1
    if unit_view.unit.team == "ally":
        pygame.draw.ellipse(surface, palette.INK, box)
        pygame.draw.ellipse(surface, colour, box, 2)
    else:
        box.inflate_ip(4, 2)
        corners = [box.midleft, box.midtop, box.midright, box.midbottom]
        pygame.draw.polygon(surface, palette.INK, corners)
        pygame.draw.polygon(surface, colour, corners, 2)


def draw_unit_view(
    surface: Surface, context: Context, unit_view: UnitView, feet: tuple[int, int], watched: Iterable[Rect]
) -> None:
    """A giant hides whole cells, so it turns faint while one of the `watched` is behind it."""
    animation = context.sprites.animation(unit_view.sprite, unit_view.pose)
    image, (x, y) = animation.frame(unit_view.pose_ticks, unit_view.facing)
    above = Rect(feet[0] - x, feet[1] - y, image.width, y).inflate(-image.width // 8, 0)
    hides = unit_view.pose == "idle" and any(above.contains(box.inflate(0, 2)) for box in watched)
    alpha, flash = (
        min(unit_view.alpha, _SEE_THROUGH if hides else 255),
        context.settings.flashing and unit_view.flash > 0,
    )
    animation.draw(surface, feet, unit_view.pose_ticks, unit_view.facing, alpha, flash)


def draw_health(surface: Surface, unit_view: UnitView, feet: tuple[int, int], forecast: Forecast) -> None:
    box = Rect(0, 0, _BAR_WIDTH + 1, 5)
    box.midtop = feet[0], feet[1] + 3
    unit = unit_view.unit
    after = hp_after(unit_view, forecast)
    draw_gauge(surface, box, unit_view.hp, after, unit.stats.hp, TEAM_COLOURS[unit.team])


def hp_after(unit_view: UnitView, forecast: Forecast) -> int:
    return max(unit_view.hp + sum(it.hp for it in forecast.changes if it.target is unit_view.unit), 0)


def draw_gauge(surface: Surface, box: Rect, now: int, after: int, most: int, colour: Colour) -> None:
    """A bar with a pip for each point, where they fit. What is about to change is white."""
    surface.fill(palette.INK, box)

    def edge(amount: int) -> int:
        return -(-(box.width - 1) * min(amount, most) // max(most, 1))

    for amount, ink in ((most, palette.EDGE), (max(now, after), palette.WHITE), (min(now, after), colour)):
        surface.fill(ink, (box.left + 1, box.top + 1, max(edge(amount) - 1, amount > 0), box.height - 2))
    if most <= max(_MOST_PIPS, box.width // 4):
        for pip in range(1, most):
            surface.fill(palette.INK, (box.left + edge(pip), box.top, 1, box.height))
