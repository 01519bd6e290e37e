"""The companions' assists on a platform stage: who answers a call, what it costs, and what her shot hits."""

from typing import TYPE_CHECKING, NamedTuple

from common.damage import assist_cooldown, assist_damage
from common.events import ASSIST
from common.measures import box_at, overlap, pixels, subpixels
from common.platformer import combat
from common.platformer.bearings import Vector, length
from common.platformer.buttons import Buttons
from common.platformer.enemy import AnyEnemy, middle_of_hero
from common.platformer.events import Assisted, AssistRefused, MpRestored, Shot, ShotBroke
from common.platformer.shot import Hazard, ProjectileRow

if TYPE_CHECKING:
    from common.platformer.world import World

CALLS = Buttons(assist=True), Buttons(assist=True, up=True), Buttons(assist=True, down=True)
"""For each of the companions who have joined, in the table's order."""


class AssistShot(NamedTuple):
    hazard: Hazard
    """Its `source` is the companion, and its `damage` is in hundredths."""
    struck: frozenset[int] = frozenset()


class Assists(NamedTuple):
    spent: int = 0
    """MP."""
    ready_at: tuple[tuple[str, int], ...] = ()
    shots: tuple[AssistShot, ...] = ()


def companions(world: "World") -> list[str]:
    sheets = world.party.sheets
    return [it for it in world.balance.assistants if it in sheets and sheets[it].joined]


def mp_left(world: "World") -> int:
    return max(world.balance.combat.mp - world.assists.spent, 0)


def ticks_to_wait(world: "World", companion: str) -> int:
    """Before the tick on which she can be called again."""
    return max(dict(world.assists.ready_at).get(companion, 0) - world.tick, 0)


def can_afford(world: "World", companion: str) -> bool:
    return world.balance.units[companion].assist_mp <= mp_left(world)


def restore_mp(world: "World", mp: int, x: int, y: int) -> None:
    if restored := min(mp, world.assists.spent):
        world.assists = world.assists._replace(spent=world.assists.spent - restored)
        world.report(MpRestored(restored, pixels(x), pixels(y)))


def call(world: "World", buttons: Buttons) -> None:
    """A press of `assist`. Where up or down names nobody, the first companion answers."""
    joined, place = companions(world), 1 if buttons.up else 2 if buttons.down else 0
    if not joined or world.hero.motion.stunned:
        return
    companion = joined[place if place < len(joined) else 0]
    if ticks_to_wait(world, companion):
        return
    if not can_afford(world, companion):
        world.report(AssistRefused(companion))
        return
    row, points = world.balance.units[companion], world.party.sheet(companion).allocation
    spent, ready_at, shots = world.assists
    ready = dict(ready_at) | {companion: world.tick + assist_cooldown(companion, points, world.balance)}
    shot = AssistShot(shot_of(world, companion))
    world.assists = Assists(spent + row.assist_mp, tuple(ready.items()), (*shots, shot))
    world.report(Assisted(companion), Shot(companion, row.assist))


def shot_of(world: "World", companion: str) -> Hazard:
    """What she would shoot now. A projectile is aimed at the nearest enemy ahead, and a flame burns ahead."""
    balance, hero = world.balance, world.hero
    name = balance.units[companion].assist
    row, (x, y) = balance.shots[name], middle_of_hero(world)
    width, height = subpixels(row.width), subpixels(row.height)
    if not isinstance(row, ProjectileRow):
        x += hero.facing * (hero.physics.half_width + width // 2)
    damage = assist_damage(companion, world.party.sheet(companion).allocation, balance)
    box = box_at(x, y + height // 2, width, height)
    blank = Hazard(box, name, companion, 0, damage, hero.facing, world.tick)
    if target := _target(world, blank.middle, hero.facing):
        way = target[0] - x, target[1] - y
        return row.launched(blank, way, length(way), world.terrain)
    return row.launched(blank, (hero.facing, 0), None, world.terrain)


def move_shots(world: "World") -> None:
    moved = [_moved(world, it) for it in world.assists.shots]
    world.assists = world.assists._replace(shots=tuple(filter(None, moved)))


def _moved(world: "World", shot: AssistShot) -> AssistShot | None:
    """One that leaves the hero's sight is gone, so that nothing is killed unseen."""
    hazard, struck = shot
    row, (x, y) = world.balance.shots[hazard.kind], hazard.middle
    target = _target(world, (x, y), hazard.facing) or (x + hazard.vx, y + hazard.vy)
    moved = row.moved(hazard, world.tick, world.terrain, target)
    if moved is None and row.ending:
        world.report(ShotBroke(f"{hazard.kind}_break", pixels(x), pixels(y), hazard.kind))
    if moved is None or not _is_in_sight(world, moved.middle):
        return None
    for enemy in list(world.enemies):
        if enemy.id not in struck and _is_exposed(world, enemy) and overlap(enemy.box, moved.box):
            struck |= {enemy.id}
            # A flame has no side from which it comes, so it licks round a shield.
            is_guarded = -moved.facing in enemy.guarded if moved.vx else len(enemy.guarded) > 1
            combat.strike(world, enemy, int(moved.damage), moved.source, ASSIST, is_guarded)
            if row.after_hit(moved) is None:
                return None
    return AssistShot(moved, struck)


def _target(world: "World", origin: Vector, facing: int) -> Vector | None:
    """The middle of the nearest enemy that is further ahead than it is above or below."""
    x, y = origin
    middles = ((it.x, it.y - it.height // 2) for it in world.enemies if _is_exposed(world, it))
    ahead = (it for it in middles if (it[0] - x) * facing > abs(it[1] - y) and _is_in_sight(world, it))
    return min(ahead, key=lambda it: length((it[0] - x, it[1] - y)), default=None)


def _is_exposed(world: "World", enemy: AnyEnemy) -> bool:
    """A boss cannot be shot from outside its lair."""
    placement = enemy.placement
    is_waiting = placement.is_boss and placement.lair not in (None, world.shut_room)
    return enemy.tangible and enemy.hp > 0 and not is_waiting


def _is_in_sight(world: "World", place: Vector) -> bool:
    (x, y), senses = middle_of_hero(world), world.balance.senses
    across, up_down = subpixels(senses.sight_across), subpixels(senses.sight_up_down)
    return abs(place[0] - x) <= across and abs(place[1] - y) <= up_down
