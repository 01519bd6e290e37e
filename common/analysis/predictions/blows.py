"""How many blows each side needs to fell the other."""

from typing import NamedTuple

from common.balance import AbilityRow, Balance
from common.damage import blows_to_fell, damage_dealt, damage_taken, hero_max_hp
from common.measures import hundredths, in_hp
from common.progression import Allocation
from common.tactics.formula import blow
from common.tactics.stats import Stats


class Assault(NamedTuple):
    blows: int | None
    """`None` if it never gets there."""
    by: str
    """Its strongest attack: an ability, or on platform stages `sword`, `touch` or what is shot."""
    damage: float


class Duel(NamedTuple):
    kill: Assault
    die: Assault

    @property
    def stalemate(self) -> bool:
        return self.kill.blows is None and self.die.blows is None


def battle_matrix(balance: Balance, points: Allocation) -> dict[str, dict[str, Duel]]:
    """Each of the party, and then what it summons, against each enemy."""
    party = [name for name, row in balance.units.items() if row.party]
    summoned = [kind for name in party for kind in summons_of(Stats.of(name, balance), balance)]
    allies = {
        name: Stats.of(name, balance, points=points if name in party else None) for name in party + summoned
    }
    foes = {
        name: Stats.of(name, balance)
        for name, row in balance.units.items()
        if name not in allies or row.platform
    }
    return {name: {it: duel(ally, foe, balance) for it, foe in foes.items()} for name, ally in allies.items()}


def platform_duels(balance: Balance, points: Allocation) -> dict[str, Duel]:
    """The hero against each enemy's worst attack."""
    sword, hp, duels = damage_dealt(points, balance), hero_max_hp(points, balance), {}
    for name, row in balance.units.items():
        if row.platform:
            worst, force = max(row.platform.attacks().items(), key=lambda attack: attack[1])
            taken = damage_taken(force, points, balance)
            duels[name] = Duel(
                Assault(blows_to_fell(hundredths(row.hp), sword), "sword", in_hp(sword)),
                Assault(blows_to_fell(hp, taken), worst, in_hp(taken)),
            )
    return duels


def duel(ally: Stats, foe: Stats, balance: Balance) -> Duel:
    return Duel(assault(ally, foe, balance), assault(foe, ally, balance))


def assault(attacker: Stats, target: Stats, balance: Balance) -> Assault:
    """Each blow is the strongest that the attacker still has the MP for."""
    rows = _affordable(attacker, "damage", balance)
    strikes = [(blow(attacker, target, row).damage, row.mp, name) for name, row in rows.items()]
    strikes.sort(key=lambda strike: (-strike[0], strike[1]))
    strongest, _, by = strikes[0] if strikes else (0, 0, "")
    hp, mp, blows = target.hp, attacker.mp, 0
    for damage, cost, _ in strikes:
        needed = blows_to_fell(hp, damage) or 0
        count = min(needed, mp // cost) if cost else needed
        hp, mp, blows = hp - count * damage, mp - count * cost, blows + count
        if hp <= 0:
            return Assault(blows, by, strongest)
    return Assault(None, by, strongest)


def summons_of(stats: Stats, balance: Balance) -> list[str]:
    return [row.summons for row in _affordable(stats, "summon", balance).values()]


def _affordable(stats: Stats, effect: str, balance: Balance) -> dict[str, AbilityRow]:
    rows = ((name, balance.abilities[name]) for name in stats.abilities)
    return {name: row for name, row in rows if row.effect == effect and row.mp <= stats.mp}
