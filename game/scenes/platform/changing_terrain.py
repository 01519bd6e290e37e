"""Terrain whose picture changes: it shakes, goes and comes back, or covers the actors and fades.

What is at rest stays on the map's chunks. Only what is changing, and near the view, is drawn here.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from common.districts import Districts
from common.measures import SUBPIXELS, Box
from common.platformer.secrets import Secrets
from common.platformer.surface import Surface
from common.platformer.world import World
from common.terrain_marks import cell_offset
from common.tmx import Area, TmxMap
from game.render.looks import pixel_rect
from game.render.tilemap import MapPart, MapRenderer
from game.scene import SCREEN, Context
from game.scenes.platform.effects import Effects
from game.ui import palette
from game.ui.border import shade

_REACH = (SCREEN[0] // 2 + 96) * SUBPIXELS
_FADE_STEP = 1 / 16
_TREMBLE = ((1, 0), (0, 1), (-1, 0), (0, 0))
_PICTURES_KEPT = 2048
_BLOCK = 128  # Pixels. A long patch is painted a block at a time.
_MOST_RUBBLE = 6  # Across and down, from one patch.


@dataclass(slots=True)
class _Region:
    """Covering patches that touch, and so fade together."""

    opacity: float = 1
    found: bool = False


class ChangingTerrain:
    """Made anew whenever the world takes an edited map. Patches go by their `barrier`."""

    def __init__(
        self, context: Context, tmx: TmxMap, renderer: MapRenderer, world: World, effects: Effects
    ) -> None:
        self._context, self._renderer, self._world, self._effects = context, renderer, world, effects
        surfaces = [it for it in world.stage.devices.values() if isinstance(it, Surface)]
        openers, covers = [it for it in surfaces if it.OPENS], [it for it in surfaces if it.COVERS]
        self._openers, self._covers = (
            Districts(((it.area, it) for it in kind), world.terrain.bounds, _REACH)
            for kind in (openers, covers)
        )
        self._parts = _parts_of(tmx, (*openers, *covers))
        self._covering = {it.barrier for it in covers}
        self._near: dict[int, list[Surface]] = {}
        self._near_openers: tuple[Surface, ...] = ()
        self._near_covers: tuple[Surface, ...] = ()
        self._loose: dict[int, float] = {}
        """The opacity of each patch that is not at rest."""
        self._shaking: set[int] = set()
        self._secrets = Secrets(world)
        self._regions: dict[int, _Region] = defaultdict(_Region)
        self._faded: list[_Region] = []
        self._picture = lru_cache(_PICTURES_KEPT)(self._paint)
        self._edges = lru_cache(_PICTURES_KEPT)(self._find_edges)
        renderer.show_all()
        for barrier in self._covering:
            self._hide(barrier, True)

    def update(self, camera: tuple[float, float], *, at_once: bool = False) -> None:
        """After each tick. `at_once` leaves out fades, rubble and sounds."""
        x, y = (round((camera[axis] + SCREEN[axis] / 2) * SUBPIXELS) for axis in (0, 1))
        watched, openers = {} if at_once else self._near, self._openers.near(x, y)
        if openers is not self._near_openers:
            self._near_openers, self._near = openers, {}
            for surface in openers:
                self._near.setdefault(surface.barrier, []).append(surface)
        for barrier, surfaces in self._near.items():
            self._follow(barrier, surfaces, is_watched=barrier in watched)
        self._near_covers = self._covers.near(x, y)
        if self._near_covers or self._faded:
            self._fade_covers(at_once)

    def draw_behind(self, surface: pygame.Surface, camera: tuple[int, int]) -> None:
        for barrier in self._loose.keys() & self._near.keys() - self._covering:
            self._draw(surface, camera, barrier, 1)

    def draw_covers(self, surface: pygame.Surface, camera: tuple[int, int]) -> None:
        for cover in self._near_covers:
            opacity = self._region_of(cover).opacity
            self._draw(surface, camera, cover.barrier, opacity)
            if opacity < 1:
                for edge in surface.get_rect(topleft=camera).collideobjectsall(self._edges(cover)):
                    shade(surface, 1 - opacity, edge.move(-camera[0], -camera[1]), palette.BRONZE)

    def _find_edges(self, cover: Surface) -> list[pygame.Rect]:
        """Where it meets solid terrain. Those tiles have no border, or they would give the secret away."""
        box, (width, height) = pixel_rect(cover.box), self._world.terrain.tile_size
        edges = []
        for x in range(box.left, box.right, width):
            edges += [pygame.Rect(x, y, min(width, box.right - x), 1) for y in (box.top - 1, box.bottom)]
        for y in range(box.top, box.bottom, height):
            edges += [pygame.Rect(x, y, 1, min(height, box.bottom - y)) for x in (box.left - 1, box.right)]
        return [it for it in edges if self._world.terrain.blocks(_in_subpixels(it))]

    def _follow(self, barrier: int, surfaces: list[Surface], *, is_watched: bool) -> None:
        state, wanted, is_shaking = self._world.state, 1.0, False
        for surface in surfaces:
            wanted, is_shaking = (
                min(wanted, surface.visibility(state)),
                is_shaking or surface.is_shaking(state),
            )
        if wanted == 1 and not is_shaking and barrier not in self._loose:
            return
        was = self._loose.get(barrier, 1)
        if was and not wanted and is_watched:
            self._scatter_rubble(surfaces[0])
        opacity = min(wanted, was + _FADE_STEP) if is_watched else wanted
        (self._shaking.add if is_shaking else self._shaking.discard)(barrier)
        is_loose = opacity < 1 or is_shaking
        if is_loose != (barrier in self._loose) and barrier not in self._covering:
            self._hide(barrier, is_loose)
        self._loose[barrier] = opacity
        if not is_loose:
            del self._loose[barrier]

    def _fade_covers(self, at_once: bool) -> None:
        wanted: dict[int, float] = {}
        for cover in self._near_covers:
            if (visibility := cover.visibility(self._world.state)) < 1:
                region = self._region_of(cover)
                wanted[id(region)] = visibility
                if not (region.found or at_once):
                    self._context.audio.play(cover.SOUND)
                region.found = True
                if not any(it is region for it in self._faded):
                    self._faded.append(region)
        step = 1 if at_once else _FADE_STEP / 2
        for region in self._faded:
            region.opacity += max(-step, min(wanted.get(id(region), 1) - region.opacity, step))
        self._faded = [it for it in self._faded if it.opacity < 1]

    def _region_of(self, cover: Surface) -> _Region:
        return self._regions[self._secrets.place_of[cover.barrier]]

    def _scatter_rubble(self, surface: Surface) -> None:
        box, rubble = pixel_rect(surface.box), self._context.sprites.animation("effects", "rubble")
        across, down = (
            min(max(side // cell, 1), _MOST_RUBBLE)
            for side, cell in zip(box.size, self._world.terrain.tile_size, strict=True)
        )
        for column in range(across):
            for row in range(down):
                x, y = box.width * (column + 0.5) / across, box.height * (row + 0.5) / down
                self._effects.play(rubble, box.left + x, box.top + y)

    def _hide(self, barrier: int, hidden: bool) -> None:
        if barrier in self._parts:
            self._renderer.hide(self._parts[barrier], hidden)

    def _draw(self, surface: pygame.Surface, camera: tuple[int, int], barrier: int, opacity: float) -> None:
        alpha = round(255 * opacity * self._loose.get(barrier, 1))
        if not (alpha and barrier in self._parts):
            return
        left, top = camera
        if barrier in self._shaking:
            across, down = _TREMBLE[(self._world.tick // 2 + barrier // 16) % len(_TREMBLE)]
            left, top = left + across, top + down
        whole = self._renderer.area_of(self._parts[barrier])
        seen = whole.intersection(Area(left, top, *surface.size))
        for block in seen.blocks(_BLOCK, _BLOCK) if seen.size else ():
            area = block.intersection(whole)
            picture = self._picture(barrier, area)
            picture.set_alpha(alpha)
            surface.blit(picture, (area.x - left, area.y - top))

    def _paint(self, barrier: int, area: Area) -> pygame.Surface:
        return self._renderer.picture_of(self._parts[barrier], area, self._world.tick)


def _in_subpixels(box: pygame.Rect) -> Box:
    return box.left * SUBPIXELS, box.top * SUBPIXELS, box.right * SUBPIXELS, box.bottom * SUBPIXELS


def _parts_of(tmx: TmxMap, surfaces: Iterable[Surface]) -> dict[int, MapPart]:
    """Those that the map draws."""
    drawn = {it.barrier: it.patch.drawn for it in surfaces}
    if not drawn:
        return {}
    objects = {it.id: it for it in tmx.objects if it.tile and it.visible and it.layer and it.layer.visible}
    layers = {number: (it, cell_offset(tmx, it)) for number, it in enumerate(tmx.tile_layers) if it.visible}
    parts: dict[int, MapPart] = {}
    for barrier, (number, (column, row, width, height), object_id) in drawn.items():
        if number in layers:
            layer, (across, down) = layers[number]
            parts[barrier] = layer, Area(column - across, row - down, width, height)
        elif object_id in objects:
            parts[barrier] = objects[object_id]
    return parts
