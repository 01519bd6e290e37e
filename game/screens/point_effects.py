"""What attribute points and items change, in terms that a player feels: "Imp: 3 swings → 2"."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from common.balance import HERO, Balance, UnitRow
from common.damage import (
    assist_cooldown,
    assist_damage,
    blows_to_fell,
    damage_dealt,
    damage_taken,
    hero_max_hp,
    sword_cooldown,
)
from common.foes_ahead import Foes
from common.measures import TICKS_A_SECOND, hundredths
from common.progression import Allocation, Attribute
from common.tactics.formula import blow
from common.tactics.stats import Stats
from common.text import N_
from game.language import _, ngettext
from game.ui import palette
from game.ui.text import draw_paragraph, draw_text, text_width
from game.wording import name_of

_MOST_ROWS = 4
_LARGE_BLOW = 100  # HP
_VERY_MANY = 10_000  # points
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
    is_worse: bool = False


@dataclass(frozen=True, slots=True)
class PointEffects:
    about: str
    rows: Sequence[StatChange] = ()


def total(row: UnitRow, attribute: Attribute, points: Allocation) -> int:
    return {"hp": row.hp, "atk": row.atk, "def": row.def_, "spd": row.spd}[attribute] + points[attribute]


def platform_effects(
    member: str, attribute: Attribute, before: Allocation, after: Allocation, ahead: Foes, balance: Balance
) -> PointEffects:
    if member != HERO and (member not in balance.assistants or attribute in ("hp", "def")):
        return PointEffects(_("Nothing: for this character it only counts in battles."))
    if attribute == "spd":
        return _speed_effects(member, before, after, balance)
    if not ahead.on_platforms:
        return PointEffects(_("No enemy is left on these."))
    rows = {name: balance.units[name] for name in ahead.on_platforms}
    worst = {name: max(row.platform.attacks().values()) for name, row in rows.items() if row.platform}

    def swings(foe: str, points: Allocation) -> float | None:
        damage = damage_dealt(points, balance) if member == HERO else assist_damage(member, points, balance)
        return blows_to_fell(hundredths(balance.units[foe].hp), damage)

    def hits(foe: str, points: Allocation) -> float | None:
        return blows_to_fell(hero_max_hp(points, balance), damage_taken(worst[foe], points, balance))

    measure = swings if attribute == "atk" else hits
    unit = _swings if (member, attribute) == (HERO, "atk") else _hits
    changes = [_change(foe, balance, measure(foe, before), measure(foe, after), unit) for foe in worst]
    if attribute != "def":
        return PointEffects(_(_ABOUT[attribute]), changes)
    # A point takes less than a whole HP off a hit, so it is shown as a share.
    usual = damage_taken(_LARGE_BLOW, Allocation(), balance) or 1
    was, will_be = (f"{damage_taken(_LARGE_BLOW, it, balance) / usual:.0%}" for it in (before, after))
    share = StatChange(_("Damage taken"), was, will_be, was != will_be)
    return PointEffects(_("Damage, and hits to fall"), [share, *changes])


def _speed_effects(member: str, before: Allocation, after: Allocation, balance: Balance) -> PointEffects:
    if not balance.progression.speed_per_point:
        return PointEffects(_("Nothing: Speed only counts in battles."))

    def a_minute(points: Allocation) -> str:
        wait = sword_cooldown(points, balance) if member == HERO else assist_cooldown(member, points, balance)
        return str(round(60 * TICKS_A_SECOND / max(wait, 1)))

    was, will_be = a_minute(before), a_minute(after)
    is_at_top = was == a_minute(before + Allocation(spd=_VERY_MANY))
    name = _("Swings a minute") if member == HERO else _("Assists a minute")
    about = _("As quick as can be") if is_at_top else _("A shorter wait between blows")
    return PointEffects(about, [StatChange(name, was, will_be, was != will_be)])


def battle_effects(
    attribute: Attribute, was: Stats, will_be: Stats, ahead: Foes, balance: Balance
) -> PointEffects:
    if not (foes := ahead.in_battles):
        return PointEffects(_("No battle is left."))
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

    unit = str if attribute == "def" else _hits
    rows = [
        _change(kind, balance, measure(foe, was), measure(foe, will_be), unit, attribute != "hp")
        for kind, foe in foes.items()
    ]
    return PointEffects(_(_ABOUT[attribute]), rows)


def draw_effects(surface: Surface, box: Rect, title: str, effects: PointEffects) -> None:
    draw_text(surface, title, box.topleft, palette.GOLD, width=box.width)
    y = draw_paragraph(surface, effects.about, Rect(box.left, box.top + 12, box.width, 36), palette.MUTED) + 2
    rows = sorted(effects.rows, key=lambda row: not row.changes)[:_MOST_ROWS]
    for line, row in enumerate(row for row in effects.rows if row in rows):
        draw_change(surface, Rect(box.left, y + 11 * line, box.width, 8), row)


def draw_change(surface: Surface, box: Rect, row: StatChange) -> None:
    value = f"{row.before} → {row.after}" if row.changes else row.before
    colour = palette.BAD if row.is_worse else palette.GOOD if row.changes else palette.MUTED
    draw_text(surface, row.name, box.topleft, width=box.width - text_width(value))
    draw_text(surface, value, box.topright, colour, anchor="topright", width=box.width)


def _who_leads(kind: str, balance: Balance, foe: Stats, was: Stats, will_be: Stats) -> StatChange:
    # Ties go to allies.
    before, after = (_("you") if own.spd >= foe.spd else _("the foe") for own in (was, will_be))
    return StatChange(name_of(balance.units[kind], kind), before, after, before != after)


def _change(
    foe: str,
    balance: Balance,
    before: float | None,
    after: float | None,
    unit: Callable[[float], str],
    fewer_is_better: bool | None = None,
) -> StatChange:
    was = _("never") if before is None else unit(before)
    return StatChange(
        name_of(balance.units[foe], foe),
        was,
        _("never") if after is None else str(after),
        before != after,
        fewer_is_better is not None
        and before != after
        and (_or_never(after) > _or_never(before)) == fewer_is_better,
    )


def _or_never(count: float | None) -> float:
    return math.inf if count is None else count


def _swings(count: float) -> str:
    return ngettext("{count} swing", "{count} swings", int(count)).format(count=count)


def _hits(count: float) -> str:
    return ngettext("{count} hit", "{count} hits", int(count)).format(count=count)
