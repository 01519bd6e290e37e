"""Where a bot wants to go: the key, the boss, a potion when it is hurt, and otherwise the goal."""

from collections import Counter
from typing import Any

from common.analysis.bots.course import Course
from common.analysis.bots.guide import Guide
from common.analysis.bots.itinerary import Itinerary
from common.analysis.bots.plans import Leap, walk_to
from common.analysis.bots.sight import Threat, on_screen
from common.analysis.routes.atlas import Atlas
from common.analysis.routes.goals import exits, key_keepers, places
from common.analysis.routes.ground import Ground, Span, Stretch, Target
from common.analysis.routes.legs import Ticks
from common.measures import SUBPIXELS, Box, hundredths, subpixels
from common.platformer.device import Aim
from common.platformer.drops import Dropped
from common.platformer.enemy import Placement
from common.platformer.movement import standing
from common.platformer.state import Stance
from common.platformer.world import World
from common.terrain import Terrain

_POTION_DETOUR = 240  # ticks
_POTION_PATIENCE = 600  # ticks
_RETHINK_AFTER = 300  # Ticks, once he has found no way at all.
_MISSES_BORNE = 3
_WELL_WITHIN = 6 * SUBPIXELS

Guides = dict[object, Any]
"""The `Course`, and a `Guide` for each way that doors can stand. Runs on one map may share it."""


class Errands:
    def __init__(self, world: World, guides: Guides) -> None:
        self._world, self._guides = world, guides
        self._places = places(world.layout, Ground(world.terrain, world.hero.physics))
        self._exits = tuple(self._places[key] for key in exits(world.layout))
        self._keepers = key_keepers(world.layout)
        course = self._course()
        self._atlas = course.atlas
        self._itinerary = Itinerary(course) if self._atlas.links else None
        self._departure: Stretch | None = None
        self._lost_until = 0
        self._misses: Counter[Target] = Counter()
        self._is_baffled = False
        self._targets: tuple[Target, ...] = ()
        self._terrain: Terrain | None = None
        self._way: tuple[Leap, ...] = ()
        self._potion: Box | None = None
        self._potions_tried: dict[Box, int] = {}

    @property
    def guide(self) -> Guide:
        world = self._world
        barriers = self._atlas.lasting_open(world.state.progress)
        key = world.shut_room and world.shut_room.id, barriers
        if key not in self._guides:
            self._guides[key] = Guide(world.terrain.opening(barriers), world.hero.physics, self._atlas.stage)
        guide: Guide = self._guides[key]
        return guide

    def _course(self) -> Course:
        # It is shared between heroes, so it is made for one with no points in Speed.
        layout = self._world.layout
        things = tuple(dict.fromkeys((*self._exits, *map(self._haunt_of, self._keepers))))
        if (Course, things) not in self._guides:
            stage = layout.stage.without_enemies()
            spawn = standing(*layout.spawn or self._world.hero.motion[:2], stage.terrain, stage.physics)
            self._guides[Course, things] = Course(Atlas(stage, things), stage.begin(spawn))
        course: Course = self._guides[Course, things]
        return course

    def _haunt_of(self, keeper: Placement) -> Target:
        return self._places[keeper.lair.id if keeper.lair else keeper.id]

    def next_feat(self) -> Ticks:
        """The use of a device, tick by tick, if he has come to one or cannot get on without."""
        world, itinerary, state = self._world, self._itinerary, self._world.state
        goals = next(filter(None, self._goals()), ())
        if (
            itinerary is None
            or world.shut_room
            or not goals
            or world.tick < self._lost_until
            or self._dropped_exits()
        ):
            self._departure = None
            return []
        here = self.guide.ground.stretch_under(state.motion.x, state.motion.y)
        itinerary.make_for(goals)
        if state.stance is not Stance.FREE or here is None:
            ticks = itinerary.afresh(state)
        else:
            self._departure = itinerary.departure(state)
            aims = (self._departure,) if self._departure else goals
            if self._wanted_potion(here):
                return []
            if itinerary.has_feats and (self._departure is None or self._departure.holds(state.motion)):
                ticks = itinerary.next_feat(state)
            elif self._is_baffled or self._way_on(here, aims) is None:
                ticks = itinerary.afresh(state)
            else:
                return []
        self._is_baffled = False
        if not ticks:
            self._lost_until = world.tick + _RETHINK_AFTER * (not itinerary.has_feats)
        return ticks

    def miss(self, target: Target) -> None:
        """A leap went wrong. If it keeps doing so, he looks for another from just where he stands."""
        self._misses[target] += 1
        self._is_baffled |= self._misses[target] % _MISSES_BORNE == 0

    def lose_track(self) -> None:
        """A feat went wrong."""
        if self._itinerary:
            self._itinerary.forget()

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
            if (way := self.guide.way(here, targets)) == () and targets[0].columns:
                way = (walk_to(span, min(targets, key=lambda it: abs(it.middle - here.middle))),)
            if way:
                self._targets, self._terrain, self._way = targets, world.terrain, way
                return way[0]
        return None

    def leads_on(self, stretch: Stretch) -> bool:
        is_anywhere_fine = bool(self._world.shut_room or (self._itinerary and not self._departure))
        return (
            is_anywhere_fine
            or stretch == self._departure
            or any(self._way_on(stretch, it) is not None for it in self._aims() if it)
        )

    def _way_on(self, start: Stretch, targets: tuple[Target, ...]) -> tuple[Leap, ...] | None:
        """Where there is a course, he goes back to that rather than try every hard jump of the stage."""
        return self.guide.way(start, targets, tries_hard=not self._itinerary)

    def _resume(self, span: Span) -> Leap | None:
        for done, leap in enumerate(self._way[:2]):
            if self.guide.ground.on_one_ledge(span, leap.corridor.start):
                self._way = self._way[done:]
                return leap
        return None

    def _wishes(self, here: Stretch, threats: list[Threat]) -> list[tuple[Target, ...]]:
        world, ground = self._world, self.guide.ground
        if keys := self._dropped_exits():
            return [tuple(ground.touching(key.box) for key in keys if (key.x, key.y) == key.rest)]
        potion = self._wanted_potion(here)
        potions = (ground.touching(potion),) if potion else ()
        if world.shut_room:
            bosses = [it for it in threats if it.enemy and it.enemy.is_boss and not (it.vx or it.vy)]
            guards = (it for it in world.enemies if it.placement.arena == world.shut_room)
            haunts = tuple(dict.fromkeys(filter(None, (ground.stretch_under(it.x, it.y) for it in guards))))
            return [
                potions,
                tuple(place for boss in bosses for place in self._sword_length_from(boss.box)),
                haunts,
            ]
        return [potions, *self._aims()]

    def _dropped_exits(self) -> list[Dropped]:
        world = self._world
        return [drop for drop in world.drops if world.balance.pickup(drop.item).AIM is Aim.EXIT]

    def _aims(self) -> list[tuple[Target, ...]]:
        return [(self._departure,)] if self._departure else self._goals()

    def _goals(self) -> list[tuple[Target, ...]]:
        living = [it for it in self._keepers if it.id not in self._world.defeated]
        return [self._exits, tuple(map(self._haunt_of, living))]

    def _wanted_potion(self, here: Stretch) -> Box | None:
        world, ground = self._world, self.guide.ground
        if not world.hero.wounds:
            return None
        rows = world.balance.pickup_classes
        wanted = {
            name for name, it in rows.items() if 0 < hundredths(it.healing) * 2 // 3 <= world.hero.wounds
        }
        lying = [(it.box, it.x, it.y) for it in world.fixtures if it.kind in wanted]
        lying += [(it.box, it.x, it.y) for it in world.drops if it.item in wanted and (it.x, it.y) == it.rest]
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
