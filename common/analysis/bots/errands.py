"""Where a bot wants to go: the key, the boss, a potion when it is hurt, and otherwise the goal."""

from common.analysis.bots.guide import Guide
from common.analysis.bots.plans import Leap
from common.analysis.bots.sight import Threat, on_screen
from common.analysis.routes.goals import exits, key_keepers, places
from common.analysis.routes.ground import Span, Stretch, Target
from common.measures import SUBPIXELS, Box, hundredths, subpixels
from common.platformer.world import World
from common.terrain import Terrain
from common.vocabulary import KEY, POTION

_POTION_DETOUR = 240  # ticks
_POTION_PATIENCE = 600  # ticks
_WELL_WITHIN = 6 * SUBPIXELS

Guides = dict[int | None, Guide]
"""By the id of the room that is shut. Runs on one map with one table may share it."""


class Errands:
    def __init__(self, world: World, guides: Guides) -> None:
        self._world, self._guides = world, guides
        self._places = places(world.layout, self.guide.ground)
        self._exits = tuple(self._places[key] for key in exits(world.layout))
        self._keepers = key_keepers(world.layout)
        self._targets: tuple[Target, ...] = ()
        self._terrain: Terrain | None = None
        self._way: tuple[Leap, ...] = ()
        self._potion: Box | None = None
        self._potions_tried: dict[Box, int] = {}

    @property
    def guide(self) -> Guide:
        world = self._world
        key = world.shut_room.id if world.shut_room else None
        if key not in self._guides:
            self._guides[key] = Guide(world.terrain, world.hero.physics)
        return self._guides[key]

    def next_leap(self, threats: list[Threat]) -> Leap | None:
        """For a hero on the ground. `None` if he has nowhere to go, or knows no way there."""
        world, ground = self._world, self.guide.ground
        span = ground.span_under(world.hero.motion.x, world.hero.motion.y)
        if span is None:
            return None
        here = ground.stretch_of(span)
        for targets in filter(None, self._wishes(here, threats)):
            if (targets, world.terrain) == (self._targets, self._terrain) and (leap := self._resume(span)):
                return leap
            if way := self.guide.way(here, targets):
                self._targets, self._terrain, self._way = targets, world.terrain, way
                return way[0]
        return None

    def leads_on(self, stretch: Stretch) -> bool:
        return bool(self._world.shut_room) or any(self.guide.way(stretch, it) for it in self._goals() if it)

    def _resume(self, span: Span) -> Leap | None:
        for done, leap in enumerate(self._way[:2]):
            if self.guide.ground.on_one_ledge(span, leap.corridor.start):
                self._way = self._way[done:]
                return leap
        return None

    def _wishes(self, here: Stretch, threats: list[Threat]) -> list[tuple[Target, ...]]:
        world, ground = self._world, self.guide.ground
        if keys := [drop for drop in world.drops if drop.item == KEY]:
            return [tuple(ground.touching(key.box) for key in keys if (key.x, key.y) == key.rest)]
        potion = self._wanted_potion(here)
        potions = (ground.touching(potion),) if potion else ()
        if world.shut_room:
            bosses = [it for it in threats if it.enemy and it.enemy.room and not (it.vx or it.vy)]
            return [potions, tuple(place for boss in bosses for place in self._sword_length_from(boss.box))]
        return [potions, *self._goals()]

    def _goals(self) -> list[tuple[Target, ...]]:
        living = [it for it in self._keepers if it.id not in self._world.gone]
        return [self._exits, tuple(self._places[it.room.id if it.room else it.id] for it in living)]

    def _wanted_potion(self, here: Stretch) -> Box | None:
        world, ground = self._world, self.guide.ground
        if world.hero.wounds < hundredths(world.balance.things.potion_heal) * 2 // 3:
            return None
        lying = [(it.box, it.x, it.y) for it in world.fixtures if it.kind == POTION]
        lying += [(it.box, it.x, it.y) for it in world.drops if it.item == POTION and (it.x, it.y) == it.rest]
        for box, x, y in sorted(lying, key=lambda potion: potion[0] != self._potion):
            if world.tick - self._potions_tried.get(box, world.tick) > _POTION_PATIENCE:
                continue
            if box == self._potion:
                return box
            if on_screen(world, x, y) and self.guide.way(here, (ground.touching(box),), _POTION_DETOUR):
                under = ground.stretch_under(x, y)
                if under and self.leads_on(under):
                    self._potion = box
                    self._potions_tried.setdefault(box, world.tick)
                    return box
        return None

    def _sword_length_from(self, box: Box) -> tuple[Target, Target]:
        left, top, right, bottom = box
        physics = self._world.hero.physics
        far = subpixels(self._world.balance.combat.reach) - _WELL_WITHIN
        near = min(far, physics.half_width + _WELL_WITHIN)
        top, bottom = top + _WELL_WITHIN, bottom + physics.height - _WELL_WITHIN
        return Target(left - far, top, left - near, bottom), Target(right + near, top, right + far, bottom)
