"""What attribute points do on platform stages. Amounts are in hundredths of an HP."""

from common.balance import HERO, Balance
from common.measures import hundredths, ticks
from common.progression import Allocation


def hero_max_hp(points: Allocation, balance: Balance) -> int:
    return hundredths(balance.units[HERO].hp + points.hp)


def damage_dealt(points: Allocation, balance: Balance) -> int:
    return _strengthened(balance.combat.damage, points, balance)


def sword_cooldown(points: Allocation, balance: Balance) -> int:
    """In ticks."""
    return _quickened(balance.combat.cooldown, points, balance)


def assist_damage(companion: str, points: Allocation, balance: Balance) -> int:
    return _strengthened(balance.shots[balance.units[companion].assist].damage, points, balance)


def assist_cooldown(companion: str, points: Allocation, balance: Balance) -> int:
    """In ticks."""
    return _quickened(balance.units[companion].assist_cooldown, points, balance)


def damage_taken(blow: float, points: Allocation, balance: Balance) -> int:
    """A blow of `blow` HP after Defence, which softens it and never cancels it."""
    halving, blow = balance.progression.defence_to_halve, blow * balance.combat.damage_taken
    return max(1, hundredths(blow * halving / (halving + points.def_))) if blow else 0


def blows_to_fell(hp: int, damage: int) -> int | None:
    """How many equal blows take `hp` to 0, in any one unit. `None` if they do nothing."""
    return -(-hp // damage) if damage > 0 else None


def _strengthened(damage: float, points: Allocation, balance: Balance) -> int:
    return hundredths(damage * (1 + balance.progression.attack_per_point * points.atk))


def _quickened(cooldown: float, points: Allocation, balance: Balance) -> int:
    rules = balance.progression
    return ticks(cooldown / min(1 + rules.speed_per_point * points.spd, rules.top_speed))
