"""An attack of a composed enemy: a trigger, a wind-up, a volley or a summons, and what follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, model_validator

from common.kinds import known_name
from common.limits import MAX_SUMMONS, MAX_VOLLEY
from common.measures import Box, around, box_at, subpixels, ticks
from common.platformer.aims import AIMS
from common.platformer.bearings import Vector, length
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.shot import Hazard, ShotRow
from common.platformer.threats import Sighting, Threat
from common.tables import DEGREES, PIXELS, SECONDS, Id, RuleError, Table, column
from common.terrain import Terrain
from common.text import N_, msg

if TYPE_CHECKING:
    _AimName = str
else:
    _AimName = Annotated[Literal[tuple(AIMS)], BeforeValidator(lambda it: known_name(it, msg("aim"), AIMS))]


class AttackRow(Table):
    """A kind adds `trigger`, which is its name, and says when the attack begins."""

    TITLE: ClassVar[str]
    DESCRIPTION: ClassVar[str]
    URGENT: ClassVar[bool] = False
    """It answers something that the hero does, so it cuts short the wind-up of an attack that is not."""
    READY_AT_ONCE: ClassVar[bool] = True
    """Otherwise its first volley comes after `every`."""
    KEEPS_TIME: ClassVar[bool] = False
    """A volley that cannot come on time is skipped, and not put off."""

    shot: Id = column(N_("Shot"), N_("What it shoots"), refers_to="shot", default="")
    every: float = column(N_("Every"), N_("Time between volleys"), 0.05, 120, SECONDS, default=2)
    windup: float = column(N_("Wind-up"), N_("The warning before each volley"), 0, 5, SECONDS, default=0.4)
    aim: _AimName = column(N_("Aim"), N_("Which way its shots go"), default="forward")
    count: int = column(N_("Count"), N_("How many there are in a volley"), 1, MAX_VOLLEY, default=1)
    spread: float = column(
        N_("Spread"), N_("The angle from a volley's first shot to its last"), 0, 360, DEGREES, default=0
    )
    gap: int = column(N_("Gap"), N_("How far apart a volley starts, side by side"), 0, 512, PIXELS, default=0)
    origin: Literal["self", "hero"] = column(
        N_("Origin"), N_("Its shots start from it, or from where the hero was"), default="self"
    )
    forward: int = column(N_("Forward"), N_("Its shots start this far ahead"), -512, 512, PIXELS, default=0)
    lift: int | None = column(
        N_("Lift"), N_("Its shots start this far up. Empty: at mid-height"), -512, 512, PIXELS, default=None
    )
    summons: Id = column(N_("Summons"), N_("The unit that it calls"), refers_to="unit", default="")
    most: int = column(N_("At most"), N_("It calls none while it has this many"), 1, MAX_SUMMONS, default=3)
    halts: bool = column(N_("Halts"), N_("It stands still and holds its aim while it attacks"), default=True)
    duration: float = column(
        N_("Duration"), N_("It holds its pose this long after a volley"), 0, 10, SECONDS, default=0
    )
    opening: float = column(
        N_("Opening"), N_("Then it is helpless this long, with its guard down"), 0, 10, SECONDS, default=0
    )
    rest: float = column(
        N_("Rest"),
        N_("Then its other attacks are due in this long. 0: as they were"),
        0,
        60,
        SECONDS,
        default=0,
    )
    animation: str = column(
        N_("Animation"), N_('One such as "slam" winds up with "slam_windup"'), default="attack"
    )
    sound: str = column(
        N_("Sound"), N_("What its wind-up plays. Empty: the enemy's own"), refers_to="sound", default=""
    )

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.shot or self.summons):
            raise RuleError(msg("an attack needs a shot, or a unit that it summons"), "shot")
        return self

    @property
    def reach(self) -> int:
        """How far off a hero typically is when it begins, in pixels. For the editor's drawings."""
        return 128

    def begins(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        raise NotImplementedError

    def goes_on(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        """Whether a wind-up is carried through."""
        return True


@dataclass(frozen=True, slots=True)
class Attack:
    """A row with its shot, in ticks and sub-pixels. The rule, the bots and the editor all use `volley`."""

    row: AttackRow
    shot: ShotRow | None
    body_height: int
    every: int
    windup: int
    duration: int
    opening: int
    windup_pose: str
    keeps_time: bool
    """The row's, here because it is asked every tick."""

    @classmethod
    def of(cls, row: AttackRow, shot: ShotRow | None, body_height: int) -> Self:
        windup, pose = ticks(row.windup), "windup" if row.animation == "attack" else f"{row.animation}_windup"
        every = max(ticks(row.every), windup + 1)
        return cls(
            row,
            shot,
            subpixels(body_height),
            every,
            windup,
            ticks(row.duration),
            ticks(row.opening),
            pose,
            row.KEEPS_TIME,
        )

    def places(self, feet: Vector, facing: int, target: Vector, height: int) -> list[Vector]:
        """Where the feet of each shot or summons of a volley start."""
        row = self.row
        x, y = feet if row.origin == "self" else target
        if row.lift is not None:
            y -= subpixels(row.lift)
        else:
            y += (height - self.body_height * (row.origin == "self")) // 2
        x += facing * subpixels(row.forward)
        return [(x + subpixels(row.gap) * (2 * at - row.count + 1) // 2, y) for at in range(row.count)]

    def volley(self, feet: Vector, facing: int, target: Vector, tick: int, terrain: Terrain) -> list[Hazard]:
        """Its shots, if it let them go at `tick`. They have no source yet."""
        row, shot = self.row, self.shot
        if shot is None:
            return []
        width, height, aim = subpixels(shot.width), subpixels(shot.height), AIMS[row.aim]
        places = self.places(feet, facing, target, height)
        to_hero = target[0] - (places[0][0] + places[-1][0]) // 2, target[1] - places[0][1] + height // 2
        distance = length(to_hero) if aim.HAS_TARGET else None
        blanks = (
            Hazard(box_at(*it, width, height), row.shot, "", 0, shot.damage, facing, tick) for it in places
        )
        ways = aim.ways(facing, to_hero, row.count, round(row.spread))
        return [shot.launched(it, way, distance, terrain) for it, way in zip(blanks, ways, strict=True)]

    def threats(self, seen: Sighting, terrain: Terrain) -> Iterator[Threat]:
        """What a wind-up promises."""
        wait = self.windup - seen.posing_for
        moving = 0 if self.row.halts else wait
        feet = seen.x + seen.vx * moving, seen.y + seen.vy * moving
        for hazard in self.volley(feet, seen.facing, seen.target, wait, terrain):
            assert self.shot
            yield from self.shot.threats(hazard, 0, terrain, seen.horizon)

    def zone(self, x: int, y: int, terrain: Terrain) -> Box:
        """All that its shots cover, at a hero on either side."""
        assert self.shot
        zones: list[Box] = []
        for facing in -1, 1:
            target = x + facing * subpixels(self.row.reach), y - self.body_height // 2
            zones += (
                self.shot.zone(it, terrain, target) for it in self.volley((x, y), facing, target, 0, terrain)
            )
        return around(zones)
