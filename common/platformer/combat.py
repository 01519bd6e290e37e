"""Who hurts whom on a platform stage, and what follows."""

from typing import TYPE_CHECKING

from common.balance import HERO
from common.damage import damage_dealt, damage_taken
from common.events import SWORD, VOID, Damage, Defeated
from common.measures import in_hp, overlap, ticks
from common.platformer.enemy import AnyEnemy

if TYPE_CHECKING:
    from common.platformer.world import World


def resolve_contacts(world: "World") -> None:
    """A swing hurts whatever the blade or the hero touches. Otherwise, or on a guard, a touch hurts him."""
    hero = world.hero
    x, margin = hero.state[0][0], hero.physics.half_width + hero.sword.reach
    for enemy in world.enemies:
        if -margin - enemy.width < enemy.x - x < margin + enemy.width:
            break
    else:
        return  # As on most ticks, none is within reach.
    attacking = hero.attacking
    if attacking:
        blade, body = hero.blade, hero.body
        for enemy in list(world.enemies):
            if enemy.tangible and enemy.hp and enemy.id not in hero.struck:
                box = enemy.box
                if overlap(box, blade) or overlap(box, body):
                    hero.struck |= {enemy.id}
                    amount = damage_dealt(world.sheet.allocation, world.balance)
                    strike(world, enemy, amount, HERO, SWORD, _is_guarded(enemy, x))
    if not hero.invulnerable:
        half_width = hero.physics.half_width
        for enemy in world.enemies:
            near = abs(enemy.x - x) < enemy.width + half_width  # Spares building most boxes.
            if (
                near
                and enemy.tangible
                and (not attacking or _is_guarded(enemy, x))
                and overlap(enemy.box, hero.hurt_box)
            ):
                placement = enemy.placement
                hurt_hero(
                    world, enemy.row.touch * placement.power, placement.name, enemy.id, "touch", enemy.x
                )


def resolve_hazards(world: "World") -> None:
    hero = world.hero
    x, half_width = hero.state[0][0], hero.physics.half_width
    for index, hazard in enumerate(world.hazards):
        is_level = hazard.box[0] - half_width < x < hazard.box[2] + half_width  # Spares building his box.
        if is_level and not (hazard.spent or hero.invulnerable) and overlap(hazard.box, hero.hurt_box):
            from_x = (
                hazard.box[0 if hazard.facing > 0 else 2]
                if hazard.vx
                else (hazard.box[0] + hazard.box[2]) // 2
            )
            if hurt_hero(world, hazard.damage, hazard.source, hazard.source_id, hazard.kind, from_x):
                left = world.balance.shots[hazard.kind].after_hit(hazard)
                world.hazards[index : index + 1] = [left] if left else []
                return


def resolve_void(world: "World") -> None:
    hero = world.hero
    if hero.motion.y - hero.physics.height >= world.terrain.bounds[3]:
        _wound(world, Damage(VOID, HERO, in_hp(world.hp), by=VOID), world.hp)


def _is_guarded(enemy: AnyEnemy, hero_x: int) -> bool:
    return (1 if hero_x > enemy.x else -1) in enemy.guarded


def strike(world: "World", enemy: AnyEnemy, amount: int, source: str, by: str, is_guarded: bool) -> None:
    """A blow of the hero's or of a companion's. Since he called her, the XP is his either way."""
    enemy.was_struck = True
    if is_guarded:
        world.cue("guard", enemy.x - world.hero.facing * enemy.width // 2, enemy.y - enemy.height // 2)
        return
    enemy.hp = max(enemy.hp - amount, 0)
    world.report(Damage(source, enemy.placement.name, in_hp(amount), enemy.id, by))
    if enemy.hp:
        enemy.on_struck()
    else:
        _defeat(world, enemy)


def _defeat(world: "World", enemy: AnyEnemy) -> None:
    row, rules = enemy.row, world.balance.progression
    world.report(Defeated(enemy.placement.name, enemy.id))
    if enemy.placement.summoner is not None:
        world.remove_enemy(enemy)
        return
    sharing = world.balance.characters if world.party.xp_share else []
    world.report(*world.party.award(HERO, HERO, enemy.id, enemy.placement.level, rules, sharing))
    for character in dict.fromkeys((HERO, *sharing)):
        world.report(*world.party.check_level(character, character, rules))
    world.remove_enemy(enemy)
    for servant in [it for it in world.enemies if it.placement.summoner == enemy.id]:
        servant.hp = 0
        _defeat(world, servant)
    world.roll_loot(enemy.id, row.rolls, enemy.x, enemy.y, ticks(row.drop_delay))


def hurt_hero(world: "World", blow: float, source: str, enemy_id: int | None, by: str, from_x: int) -> bool:
    if world.hero.invulnerable or world.outcome != "running" or not blow:
        return False
    amount = damage_taken(blow, world.sheet.allocation, world.balance)
    world.hero.knock_back(from_x)
    _wound(world, Damage(source, HERO, in_hp(amount), enemy_id, by), amount)
    return True


def _wound(world: "World", damage: Damage, amount: int) -> None:
    if world.outcome != "running":
        return
    world.hero.wounds += amount
    world.report(damage)
    if not world.hp:
        world.outcome = "lost"
        world.report(Defeated(HERO))
