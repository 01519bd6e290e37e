"""A unit's card: its portrait, gauges, numbers, statuses, items and abilities."""

import pygame
from pygame import Rect, Surface

from common.tactics.battle import Battle
from common.tactics.changes import describe_status
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.unit import Unit
from common.text import N_
from game.language import _, say
from game.scene import Context
from game.scenes.battle import icons
from game.scenes.battle.layout import TEAM_COLOURS
from game.scenes.battle.names import ability_name, item_name, kind_name, unit_name
from game.scenes.battle.offers import Offer
from game.scenes.battle.overlays import draw_lethal
from game.scenes.battle.unit_views import UnitView, draw_gauge, hp_after
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import SIZE, draw_paragraph, draw_text, line_height, text_width
from game.wording import level_label, name_of, pierces

PORTRAIT = 48
_ROLES = {"leader": N_("Leader"), "ward": N_("Ward")}
_STANCES = {"hold": N_("Holds its ground"), "guard": N_("On guard until provoked")}


def draw_portrait(surface: Surface, context: Context, battle: Battle, unit: Unit, box: Rect) -> None:
    """On its team's colour: rounded for an ally, and square and facing left for a foe."""
    colour, ally = pygame.Color(TEAM_COLOURS[unit.team]), unit.team == "ally"
    radius = 7 if ally else 0
    pygame.draw.rect(surface, colour.lerp(palette.INK, 0.78), box, border_radius=radius)
    sprite = battle.balance.units[unit.kind].sprite
    image, _anchor = context.sprites.animation(sprite, "portrait").frame(0, 1 if ally else -1)
    shown = Rect((0, 0), box.inflate(-2, -2).size)
    shown.center = image.get_rect().center
    surface.blit(image, box.move(1, 1), shown)
    pygame.draw.rect(surface, colour, box, 1, border_radius=radius)
    if role := icons.role_of(unit):
        icons.draw_icon(surface, context.sprites, role, (box.left + 7, box.top + 7))


def draw_card(
    surface: Surface,
    context: Context,
    battle: Battle,
    unit_view: UnitView,
    box: Rect,
    offer: Offer | None,
) -> None:
    unit, inside = unit_view.unit, box.inflate(-24, -22)
    left, top, right = inside.left + PORTRAIT + 10, inside.top, inside.right
    draw_portrait(surface, context, battle, unit, Rect(inside.topleft, (PORTRAIT + 2, PORTRAIT + 2)))
    name, kind = unit_name(unit, battle.balance), kind_name(unit.kind, battle.balance)
    draw_text(
        surface, name, (left, top + 1), size=16 if len(name) * 16 <= right - left else 8, width=right - left
    )
    side = (_("Ally") if unit.team == "ally" else _("Foe")) if name.startswith(kind) else kind
    side = _(_ROLES[role]) if (role := icons.role_of(unit)) else side
    standing = f"{side} · {level_label(battle.level_of(unit))}"
    if text_width(standing) > right - left:
        standing = f"{side} · " + _("Lv {level}").format(level=battle.level_of(unit))
    draw_text(surface, standing, (left, top + 23), TEAM_COLOURS[unit.team], width=right - left)
    after = hp_after(unit_view, offer)
    _draw_meter(
        surface,
        Rect(left, top + 38, right - left, 10),
        _("HP"),
        unit_view.hp,
        after,
        unit.stats.hp,
        palette.HP,
    )
    if unit_view.hp and not after:
        draw_lethal(surface, context.sprites, Rect(inside.left + 30, top + 32, 22, 22))
    if unit.stats.mp:
        cost = offer.cost if offer and offer.context.unit is unit else 0
        meter = Rect(left, top + 51, right - left, 10)
        _draw_meter(surface, meter, _("MP"), unit_view.mp, unit_view.mp - cost, unit.stats.mp, palette.MP)
    _draw_numbers(
        surface, unit, battle.grid.ground(unit.cell).cover, Rect(inside.left, top + 68, inside.width, 20)
    )
    y = _draw_statuses(surface, context, battle, unit_view, Rect(inside.left, top + 97, inside.width, 36))
    if items := _equipment(battle, unit):
        y = draw_paragraph(surface, items, Rect(inside.left, y, inside.width, 20), palette.GOLD)
    y = _draw_abilities(surface, battle, unit, Rect(inside.left, y, inside.width, inside.bottom + 3 - y))
    if unit.team == "enemy" and unit.stance in _STANCES and y + SIZE <= inside.bottom + 3:
        draw_text(surface, _(_STANCES[unit.stance]), (inside.left, y), palette.MUTED, width=inside.width)


def _draw_meter(
    surface: Surface, box: Rect, label: str, now: int, after: int, most: int, colour: Colour
) -> None:
    draw_text(surface, label, (box.left, box.top + 1), palette.MUTED, width=32)
    text, ink = (f"{now}/{most}", palette.TEXT) if after == now else (f"{now}→{after}", palette.GOLD)
    draw_text(surface, text, (box.right, box.top + 1), ink, anchor="topright")
    width = box.width - 38 - 8 * (2 * len(str(most)) + 1)
    draw_gauge(surface, Rect(box.left + 35, box.top, width, box.height), now, after, most, colour)


def _draw_numbers(surface: Surface, unit: Unit, cover: int, box: Rect) -> None:
    """Green or red where statuses or the ground have changed them."""
    stats, base = unit.stats, unit.base
    numbers = (
        (_("ATK"), stats.atk, base.atk, stats.weapon.atk),
        (_("DEF"), stats.def_ + cover, base.def_, stats.armor.def_),
        (_("SPD"), stats.spd, base.spd, 0),
        (_("MOV"), stats.move, base.move, 0),
    )
    width = box.width // len(numbers)
    for index, (label, own, usual, item) in enumerate(numbers):
        cell = Rect(box.left + index * width, box.top - 3, width - 2, box.height + 6)
        pygame.draw.rect(surface, palette.INK, cell, border_radius=3)
        draw_text(surface, label, (cell.centerx, box.top), palette.MUTED, anchor="midtop")
        value = f"{own}+{item}" if item else str(own)
        ink = palette.WHITE if own == usual else palette.GOOD if own > usual else palette.BAD
        draw_text(surface, value, (cell.centerx, box.top + 12), ink, anchor="midtop", width=width)


def _draw_statuses(surface: Surface, context: Context, battle: Battle, unit_view: UnitView, box: Rect) -> int:
    """Each with the turns that it has left. A lone one has room to say more."""
    turns, y = {status.id: status.turns for status in unit_view.unit.statuses}, box.top
    shown = unit_view.statuses[-(box.height // line_height()) :]
    for status in shown:
        row, left = battle.balance.statuses[status], box.left + icons.SIDE + 4
        icons.draw_icon(surface, context.sprites, status, (box.left + icons.SIDE // 2, y + 3))
        text = f"{name_of(row, status)} ({max(turns.get(status, 1), 1)}): {say(describe_status(row))}"
        lines = Rect(left, y, box.right - left, 20 if len(shown) == 1 else SIZE)
        y = draw_paragraph(surface, text, lines, palette.XP)
    return y


def _equipment(battle: Battle, unit: Unit) -> str:
    stats = unit.stats
    ignores = pierces(stats.weapon)
    weapon = item_name(stats.weapon_id, battle.balance) + (f" {ignores}" if ignores else "")
    return ", ".join(filter(None, [weapon, item_name(stats.armor_id, battle.balance)]))


def _draw_abilities(surface: Surface, battle: Battle, unit: Unit, box: Rect) -> int:
    """Each with its range. One that it cannot use is dim, and shows the turns that it must sit out."""
    x, y = box.topleft
    abilities = [it for it in battle.abilities_of(unit) if not isinstance(it, Move | Wait)]
    for ability in abilities:
        near, far = ability.row.min_range, ability.row.max_range
        detail = "" if far <= 1 else f" {far}" if near == far else f" {near}-{far}"
        if resting := unit.cooldowns.get(ability.name):
            detail = f" ({resting})"
        text = ability_name(ability) + detail + ("" if ability is abilities[-1] else ",")
        if x > box.left and x + text_width(text) > box.right:
            if y + line_height() + SIZE > box.bottom:
                draw_text(surface, "…", (min(x, box.right) - SIZE, y))
                break
            x, y = box.left, y + line_height()
        ink = palette.TEXT if ability.is_ready(unit) else palette.DISABLED
        x = draw_text(surface, text, (x, y), ink, width=box.width).right + SIZE
    return y + line_height() * bool(abilities)
