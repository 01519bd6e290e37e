"""Calling other enemies. They give no XP and leave nothing, and they die with their summoner."""

from common.measures import subpixels
from common.platformer.attack import Attack
from common.platformer.enemy import AnyEnemy, EnemyWorld


def room_for_summons(attack: Attack, enemy: AnyEnemy, world: EnemyWorld) -> int:
    """How many more it may call. Those that its summons have called count as its own."""
    master = enemy.placement.summoner or enemy.id
    return max(attack.row.most - sum(it.placement.summoner == master for it in world.enemies), 0)


def summon(attack: Attack, enemy: AnyEnemy, world: EnemyWorld) -> None:
    places = attack.places((enemy.x, enemy.y), enemy.facing, enemy.target, subpixels(2))
    for x, y in places[: room_for_summons(attack, enemy, world)]:
        world.summon(enemy, attack.row.summons, x, y)
