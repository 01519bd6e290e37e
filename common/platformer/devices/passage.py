"""Up takes the hero from a passage to another on the same map."""

from collections.abc import Iterable
from typing import Literal

from common.pieces import Point
from common.platformer.buttons import Buttons
from common.platformer.device import Fault, Link, Site, Surroundings
from common.platformer.device_row import Placed, PointRow
from common.platformer.movement import standing
from common.platformer.state import StageState, Stance
from common.problems import Severity
from common.tables import Id, column
from common.terrain import Terrain
from common.text import N_, msg

_EASE_ALLOWED = 1.25  # cells


class PassageRow(PointRow):
    DESCRIPTION = N_("Up takes the hero to another passage")
    PER_OBJECT = ("to",)

    kind: Literal["passage"]
    to: Id = column(N_("Leads to"), N_("The passage where he comes out"), refers_to="object", default="")

    def create(self, site: Site) -> "Passage":
        return Passage(site, self)


class Passage(Placed[PassageRow]):
    MOVES_HERO = True

    def __init__(self, site: Site, row: PassageRow) -> None:
        super().__init__(site, row)
        other = site.objects.get(row.to)
        self._far_end = (
            other.feet if other and other.kind == row.kind and other.feet != (self.x, self.y) else None
        )
        self._is_led_to = site.is_referred_to
        self.prompt = "up" if self._far_end else ""

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        is_asked = state.buttons.up and not before.buttons.up and state.motion.grounded
        terrain = stage.terrain_in(state.progress)
        if not (is_asked and (way_out := self._way_out(terrain))):
            return state
        motion = standing(*way_out, terrain, self.physics)._replace(jump_held=state.motion.jump_held)
        arrived = self.acting(state._replace(motion=motion, stance=Stance.FREE), state.progress)
        return arrived.cued(self.row.sound, *way_out)

    def links(self) -> Iterable[Link]:
        if self._far_end:
            yield Link(self.physics.feet_touching(self.box), Buttons(up=True))

    def travel(self) -> tuple[Point, ...]:
        return ((self.x, self.y), self._far_end) if self._far_end else ()

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        if self._far_end and not self._way_out(terrain):
            yield Fault(Severity.ERROR, "passage_to_nowhere", msg("the hero does not fit where it leads"))
        elif self.row.to and not self._far_end:
            cause = msg('it leads nowhere: there is no other passage "{name}"', name=self.row.to)
            yield Fault(Severity.ERROR, "passage_to_nowhere", cause)
        elif not (self.row.to or self._is_led_to):
            yield Fault(
                Severity.WARNING, "passage_to_nowhere", msg("it leads nowhere, and no passage leads to it")
            )

    def _way_out(self, terrain: Terrain) -> Point | None:
        """`None` too if that is outside a room that has shut round him."""
        end = self._far_end
        shift = end and terrain.way_out(self.physics.body(*end), _EASE_ALLOWED)
        return (end[0] + shift[0], end[1] + shift[1]) if end and shift else None
