"""A unit's card: its portrait, gauges, numbers, items and abilities."""

import pygame
from pygame import Rect, Surface

from common.balance import ItemRow
from common.tactics.ability import Forecast
from common.tactics.battle import Battle
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.unit import Unit
from game.language import _
from game.scene import Context
from game.scenes.battle.layout import TEAM_COLOURS
from game.scenes.battle.names import ability_name, item_name, kind_name, unit_name
from game.scenes.battle.overlays import draw_lethal
from game.scenes.battle.unit_views import UnitView, draw_gauge, hp_after
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import draw_paragraph, draw_text
from game.wording import level_label

PORTRAIT = 48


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


def draw_card(
    surface: Surface,
    context: Context,
    battle: Battle,
    unit_view: UnitView,
    box: Rect,
    forecast: Forecast,
    cost: int = 0,
) -> None:
    unit, inside = unit_view.unit, box.inflate(-24, -22)
    left, top, right = inside.left + PORTRAIT + 10, inside.top, inside.right
    draw_portrait(surface, context, battle, unit, Rect(inside.topleft, (PORTRAIT + 2, PORTRAIT + 2)))
    name, kind = unit_name(unit, battle.balance), kind_name(unit.kind, battle.balance)
    draw_text(
        surface, name, (left, top + 1), size=16 if len(name) * 16 <= right - left else 8, width=right - left
    )
    side = (_("Ally") if unit.team == "ally" else _("Foe")) if name.startswith(kind) else kind
    standing = f"{side} · {level_label(battle.level_of(unit))}"
    draw_text(surface, standing, (left, top + 23), TEAM_COLOURS[unit.team], width=right - left)
    after = hp_after(unit_view, forecast)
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
        meter = Rect(left, top + 51, right - left, 10)
        _draw_meter(surface, meter, _("MP"), unit_view.mp, unit_view.mp - cost, unit.stats.mp, palette.MP)
    _draw_numbers(surface, unit, Rect(inside.left, top + 68, inside.width, 20))
    _draw_equipment(surface, battle, unit, Rect(inside.left, top + 98, inside.width, inside.height - 98))


def _draw_meter(
    surface: Surface, box: Rect, label: str, now: int, after: int, most: int, colour: Colour
) -> None:
    draw_text(surface, label, (box.left, box.top + 1), palette.MUTED, width=32)
    text, ink = (f"{now}/{most}", palette.TEXT) if after == now else (f"{now}→{after}", palette.GOLD)
    draw_text(surface, text, (box.right, box.top + 1), ink, anchor="topright")
    width = box.width - 38 - 8 * (2 * len(str(most)) + 1)
    draw_gauge(surface, Rect(box.left + 35, box.top, width, box.height), now, after, most, colour)


def _draw_numbers(surface: Surface, unit: Unit, box: Rect) -> None:
    stats = unit.stats
    numbers = (
        (_("ATK"), stats.atk, stats.weapon.atk),
        (_("DEF"), stats.def_, stats.armor.def_),
        (_("SPD"), stats.spd, 0),
        (_("MOV"), stats.move, 0),
    )
    width = box.width // len(numbers)
    for index, (label, own, item) in enumerate(numbers):
        cell = Rect(box.left + index * width, box.top - 3, width - 2, box.height + 6)
        pygame.draw.rect(surface, palette.INK, cell, border_radius=3)
        draw_text(surface, label, (cell.centerx, box.top), palette.MUTED, anchor="midtop")
        value = f"{own}+{item}" if item else str(own)
        draw_text(surface, value, (cell.centerx, box.top + 12), palette.WHITE, anchor="midtop", width=width)


def _draw_equipment(surface: Surface, battle: Battle, unit: Unit, box: Rect) -> None:
    stats, y = unit.stats, box.top
    weapon = " ".join(filter(None, [item_name(stats.weapon_id, battle.balance), _pierces(stats.weapon)]))
    if items := ", ".join(filter(None, [weapon, item_name(stats.armor_id, battle.balance)])):
        y = draw_paragraph(surface, items, Rect(box.left, y, box.width, 20), palette.GOLD)
    abilities = []
    for ability in battle.abilities_of(unit):
        if not isinstance(ability, Move | Wait):
            near, far = ability.row.min_range, ability.row.max_range
            reach = "" if far <= 1 else f" {far}" if near == far else f" {near}-{far}"
            abilities.append((ability_name(ability) + reach).replace(" ", "\N{NO-BREAK SPACE}"))
    draw_paragraph(surface, ", ".join(abilities), Rect(box.left, y, box.width, box.bottom - y))


def _pierces(weapon: ItemRow) -> str:
    if len(set(weapon.ignores)) > 1:
        return _("(ignores DEF and armour)")
    return (
        "" if not weapon.ignores else _("(ignores DEF)") if "def" in weapon.ignores else _("(ignores armour)")
    )
