"""The units as the player sees them, which is behind the rules while an action is being shown."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from common.tactics.unit import Unit
from game.render.figures import figure, hides
from game.render.sprites import Sprites
from game.scene import Context
from game.scenes.battle import icons
from game.scenes.battle.layout import TEAM_COLOURS
from game.scenes.battle.offers import Offer
from game.ui import palette
from game.ui.palette import Colour

_BAR_WIDTH = 26
_MOST_PIPS = 13
_SEE_THROUGH = 120
_MOST_BADGES = 3


@dataclass(slots=True, eq=False)
class UnitView:
    unit: Unit
    sprite: str
    spot: Vector2
    hp: int
    mp: int
    statuses: tuple[str, ...] = ()
    facing: int = 1
    pose: str = "idle"
    pose_ticks: int = 0
    alpha: int = 255
    flash: int = 0
    last_spot: Vector2 = field(default_factory=Vector2)

    @property
    def shown(self) -> Hashable:
        """What its card shows that changes in the course of an action."""
        return self, self.hp, self.mp, self.statuses

    def covers(self, sprites: Sprites, x: int, y: int) -> bool:
        """Whether its picture has a pixel there, measured from its feet."""
        image, anchor = figure(sprites, self.sprite).frame(0, self.facing)
        pixel = x + anchor[0], y + anchor[1]
        return image.get_rect().collidepoint(pixel) and image.get_at(pixel).a > 0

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
    """A large one turns faint while it stands still and hides one of the `watched` cells."""
    animation = figure(context.sprites, unit_view.sprite, unit_view.pose)
    in_the_way = unit_view.pose == "idle" and any(
        hides(animation, unit_view.facing, box.move(-feet[0], -feet[1])) for box in watched
    )
    alpha, flash = (
        min(unit_view.alpha, _SEE_THROUGH if in_the_way else 255),
        context.settings.flashing and unit_view.flash > 0,
    )
    animation.draw(surface, feet, unit_view.pose_ticks, unit_view.facing, alpha, flash)


def draw_health(surface: Surface, unit_view: UnitView, feet: tuple[int, int], offer: Offer | None) -> None:
    unit = unit_view.unit
    bar = _health_bar(unit_view.hp, hp_after(unit_view, offer), unit.stats.hp, TEAM_COLOURS[unit.team])
    surface.blit(bar, bar.get_rect(midtop=(feet[0], feet[1] + 3)))


@lru_cache(maxsize=256)
def _health_bar(now: int, after: int, most: int, colour: Colour) -> Surface:
    bar = Surface((_BAR_WIDTH + 1, 5), 0, 32)
    draw_gauge(bar, bar.get_rect(), now, after, most, colour)
    return bar


def draw_badges(
    surface: Surface, sprites: Sprites, unit_view: UnitView, feet: tuple[int, int], ticks: int
) -> None:
    """Its role at its left, and its statuses up its right."""
    if role := icons.role_of(unit_view.unit):
        icons.draw_icon(surface, sprites, role, (feet[0] - 13, feet[1] - 4), ticks)
    for row, status in enumerate(unit_view.statuses[-_MOST_BADGES:]):
        icons.draw_icon(surface, sprites, status, (feet[0] + 13, feet[1] - 4 - row * icons.SIDE), ticks)


def hp_after(unit_view: UnitView, offer: Offer | None) -> int:
    return offer.forecast.hp_after(unit_view.unit) if offer else unit_view.hp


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
