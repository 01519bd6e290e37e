"""A stage's secret places. Patches of covering terrain that touch are one place."""

from common.districts import Districts
from common.measures import overlap
from common.platformer.surface import Surface
from common.platformer.world import World


class Secrets:
    """A place goes by the `barrier` of its first patch, so a save finds it again."""

    def __init__(self, world: World) -> None:
        self._world = world
        covers = [it for it in world.stage.devices.values() if isinstance(it, Surface) and it.COVERS]
        left, top, right, bottom = world.hero.body
        reach = max(right - left, bottom - top)
        self._covers = Districts(((it.box, it) for it in covers), world.terrain.bounds, reach)
        self.place_of: dict[int, int] = {}
        """By each patch's `barrier`."""
        for first in covers:
            frontier = [] if first.barrier in self.place_of else [first]
            while frontier:
                for other in self._covers.within(frontier.pop().box):
                    if other.barrier not in self.place_of:
                        self.place_of[other.barrier] = first.barrier
                        frontier.append(other)

    def entered(self) -> set[int]:
        """The places that the hero is in."""
        hero = self._world.hero
        near = self._covers.near(hero.motion.x, hero.motion.y)
        return {self.place_of[it.barrier] for it in near if overlap(it.box, hero.body)}
