"""What attribute points change, in terms that a player feels: "Imp: 3 swings → 2"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from common.balance import HERO, Balance, UnitRow
from common.damage import blows_to_fell, damage_dealt, damage_taken, hero_max_hp
from common.measures import hundredths, in_hp
from common.progression import Allocation, Attribute
from common.tactics.formula import blow
from common.tactics.stats import Stats
from common.text import N_
from game.language import _, ngettext
from game.wording import name_of, number

_ABOUT = {
    "hp": N_("For it to defeat you"),
    "atk": N_("To defeat each enemy"),
    "def": N_("Damage of its worst hit"),
}


@dataclass(frozen=True, slots=True)
class StatChange:
    name: str
    before: str
    after: str
    changes: bool


@dataclass(frozen=True, slots=True)
class PointEffects:
    about: str
    rows: Sequence[StatChange] = ()


def total(row: UnitRow, attribute: Attribute, points: Allocation) -> int:
    return {"hp": row.hp, "atk": row.atk, "def": row.def_, "spd": row.spd}[attribute] + points[attribute]


def platform_effects(
    member: str, attribute: Attribute, before: Allocation, after: Allocation, balance: Balance
) -> PointEffects:
    if member != HERO:
        return PointEffects(_("Nothing: this character only fights in battles."))
    if attribute == "spd":
        return PointEffects(_("Nothing: Speed only counts in battles."))
    worst = {
        name: max(row.platform.attacks().values()) for name, row in balance.units.items() if row.platform
    }

    def swings(foe: str, points: Allocation) -> float | None:
        return blows_to_fell(hundredths(balance.units[foe].hp), damage_dealt(points, balance))

    def wound(foe: str, points: Allocation) -> float | None:
        return in_hp(damage_taken(worst[foe], points, balance))

    def hits(foe: str, points: Allocation) -> float | None:
        return blows_to_fell(hero_max_hp(points, balance), damage_taken(worst[foe], points, balance))

    measure, unit = {"hp": (hits, _hits), "atk": (swings, _swings), "def": (wound, number)}[attribute]
    return PointEffects(
        _(_ABOUT[attribute]),
        [_change(foe, balance, measure(foe, before), measure(foe, after), unit) for foe in worst],
    )


def battle_effects(
    member: str, attribute: Attribute, before: Allocation, after: Allocation, balance: Balance
) -> PointEffects:
    summons = {row.summons for row in balance.abilities.values() if row.effect == "summon"}
    foes = {
        kind: Stats.of(kind, balance)
        for kind, row in balance.units.items()
        if not (row.party or kind in summons)
    }
    was, will_be = (Stats.of(member, balance, points=points) for points in (before, after))
    if attribute == "spd":
        fastest_first = sorted(foes, key=lambda kind: -foes[kind].spd)
        order = [_who_leads(kind, balance, foes[kind], was, will_be) for kind in fastest_first]
        return PointEffects(_("Who acts first"), order)

    def hardest(attacker: Stats, target: Stats) -> int:
        rows = (balance.abilities[name] for name in attacker.abilities)
        return max((blow(attacker, target, row).damage for row in rows if row.effect == "damage"), default=0)

    def measure(foe: Stats, own: Stats) -> float | None:
        if attribute == "atk":
            return blows_to_fell(foe.hp, hardest(own, foe))
        return blows_to_fell(own.hp, hardest(foe, own)) if attribute == "hp" else hardest(foe, own)

    unit = number if attribute == "def" else _hits
    rows = [
        _change(kind, balance, measure(foe, was), measure(foe, will_be), unit) for kind, foe in foes.items()
    ]
    return PointEffects(_(_ABOUT[attribute]), rows)


def _who_leads(kind: str, balance: Balance, foe: Stats, was: Stats, will_be: Stats) -> StatChange:
    # Ties go to allies.
    before, after = (_("you") if own.spd >= foe.spd else _("the foe") for own in (was, will_be))
    return StatChange(name_of(balance.units[kind], kind), before, after, before != after)


def _change(
    foe: str, balance: Balance, before: float | None, after: float | None, unit: Callable[[float], str]
) -> StatChange:
    was = _("never") if before is None else unit(before)
    return StatChange(
        name_of(balance.units[foe], foe),
        was,
        _("never") if after is None else number(after),
        before != after,
    )


def _swings(count: float) -> str:
    return ngettext("{count} swing", "{count} swings", int(count)).format(count=count)


def _hits(count: float) -> str:
    return ngettext("{count} hit", "{count} hits", int(count)).format(count=count)
