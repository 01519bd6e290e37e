"""How many blows each side needs to fell the other."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from common.balance import HERO, AbilityRow, Balance
from common.damage import blows_to_fell, damage_dealt, damage_taken, hero_max_hp
from common.level import Level
from common.measures import hundredths, in_hp
from common.platformer.enemy import BehaviourRow
from common.platformer.layout import Layout
from common.progression import Allocation, Party, Sheet
from common.tactics.battle import Battle
from common.tactics.formula import blow
from common.tactics.stats import Stats
from common.vocabulary import Team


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


class Fighter(NamedTuple):
    kind: str
    name: str
    id: int = 0
    """Of its object. 0 for one that no map places."""


Matrix = dict[Fighter, dict[Fighter, Duel]]
"""By ally, and then by foe."""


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
    return {
        name: _on_platforms(row.platform, row.hp, 1, points, balance)
        for name, row in balance.units.items()
        if row.platform
    }


def placed_matrix(level: Level, balance: Balance, party: Mapping[str, Sheet]) -> Matrix:
    """Each ally against each foe, as a map places them. Raises `InputError` if a battle cannot be played."""
    if level.mode != "battle":
        points = party.get(HERO, Sheet()).allocation
        duels = {
            Fighter(it.unit, it.name, it.id): _on_platforms(it.row, it.hp, it.power, points, balance)
            for it in Layout.of(level, balance).enemies
        }
        return {Fighter(HERO, HERO): duels}
    battle, between = Battle(level, balance, Party(party)), cache(partial(duel, balance=balance))
    allies, foes = _side(battle, "ally"), _side(battle, "enemy")
    return {ally: {foe: between(own, other) for foe, other in foes.items()} for ally, own in allies.items()}


def without_repeats(matrix: Matrix) -> Matrix:
    """Of those of one kind who fare alike, the first stands for all."""
    rows = {(ally.kind, *duels.values()): ally for ally, duels in reversed(matrix.items())}
    foes = next(iter(matrix.values()), {})
    columns = {(foe.kind, *(it[foe] for it in matrix.values())): foe for foe in reversed(foes)}
    kept_allies, kept_foes = set(rows.values()), set(columns.values())
    return {
        ally: {foe: it for foe, it in duels.items() if foe in kept_foes}
        for ally, duels in matrix.items()
        if ally in kept_allies
    }


def _side(battle: Battle, team: Team) -> dict[Fighter, Stats]:
    """With its reinforcements, and what it can summon."""
    balance, units = battle.balance, (it for it in (*battle.units, *battle.coming) if it.team == team)
    placed = {Fighter(it.kind, it.name, it.placement.id if it.placement else 0): it.base for it in units}
    summoned = (kind for stats in placed.values() for kind in summons_of(stats, balance))
    return placed | {Fighter(kind, kind): Stats.of(kind, balance) for kind in summoned}


def _on_platforms(row: BehaviourRow, hp: int, power: float, points: Allocation, balance: Balance) -> Duel:
    worst, force = max(row.attacks().items(), key=lambda attack: attack[1])
    sword, taken = damage_dealt(points, balance), damage_taken(force * power, points, balance)
    return Duel(
        Assault(blows_to_fell(hundredths(hp), sword), "sword", in_hp(sword)),
        Assault(blows_to_fell(hero_max_hp(points, balance), taken), worst, in_hp(taken)),
    )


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
