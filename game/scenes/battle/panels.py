"""The turn order, the objective, the footer, the key to the marks, and the log."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from common.tactics.battle import Battle
from common.tactics.unit import Unit, by_initiative
from game.controls import Action
from game.language import _
from game.scene import Context
from game.scenes.battle.animator import BattleAnimator
from game.scenes.battle.cards import draw_portrait
from game.scenes.battle.layout import BOARD, FOOTER, OBJECTIVE, TARGET_CARD, TEAM_COLOURS, TURN_BAR
from game.scenes.battle.overlays import Pattern, draw_brackets, draw_lethal, swatch
from game.scenes.battle.unit_views import draw_gauge
from game.ui import palette
from game.ui.border import draw_rule, shade
from game.ui.text import draw_heading, draw_paragraph, draw_text, line_height, text_width, wrap

_SLOT = Rect(72, 8, 40, 40)
_SLOT_STEP = 44
_ROUND_GAP = 16


@dataclass(frozen=True, slots=True)
class PanelButton:
    action: Action
    label: str
    enabled: bool = True
    lit: bool = False


def turn_slots(animator: BattleAnimator) -> list[tuple[Unit, Rect, bool]]:
    """Each portrait's unit and box, and whether it belongs to this round or the next."""
    following = by_initiative(unit_view.unit for unit_view in animator.unit_views.values())
    turns = [(unit, True) for unit in animator.waiting] + [(unit, False) for unit in following]
    slots = []
    for index, (unit, now) in enumerate(turns):
        box = _SLOT.move(index * _SLOT_STEP + (0 if now else _ROUND_GAP), 0)
        if box.right > TURN_BAR.right - 8:
            break
        slots.append((unit, box, now))
    return slots


def draw_turn_bar(
    surface: Surface,
    context: Context,
    battle: Battle,
    animator: BattleAnimator,
    acting: Sequence[Unit],
    pointed: Unit | None,
) -> None:
    draw_text(surface, _("Round"), (38, 14), palette.MUTED, anchor="midtop")
    draw_text(surface, str(animator.round), (38, 27), palette.GOLD, size=16, anchor="midtop")
    for index, (unit, box, now) in enumerate(turn_slots(animator)):
        draw_portrait(surface, context, battle, unit, box)
        hp, gauge = animator.unit_views[unit.name].hp, Rect(box.left + 3, box.bottom - 6, box.width - 6, 4)
        draw_gauge(surface, gauge, hp, hp, unit.stats.hp, TEAM_COLOURS[unit.team])
        if not now:
            shade(surface, 0.62, box, palette.PANEL)
        if index == len(animator.waiting):
            surface.fill(palette.BRONZE, (box.left - _ROUND_GAP // 2 - 3, box.top, 2, box.height))
        if now and unit in acting:
            pygame.draw.rect(
                surface, palette.GOLD, box.inflate(4, 4), 3, border_radius=7 * (unit.team == "ally")
            )
        elif unit is pointed and unit not in acting:
            draw_brackets(surface, box.inflate(2, 2), palette.WHITE)


def draw_objective(surface: Surface, aim: str, progress: str) -> None:
    inside = OBJECTIVE.inflate(-20, -18)
    top = inside.top + (1 if len(wrap(aim, inside.width)) > 1 else 7)
    y = draw_paragraph(surface, aim, Rect(inside.left, top, inside.width, 20), palette.GOLD, centred=True)
    draw_text(surface, progress, (inside.centerx, y + 2), anchor="midtop", width=inside.width)


def button_boxes(context: Context, buttons: Sequence[PanelButton]) -> list[Rect]:
    boxes, left = [], FOOTER.left + 10
    for button in buttons:
        width = text_width(context.prompt(button.action) + button.label) + 16
        boxes.append(Rect(left, FOOTER.bottom - 23, width, 15))
        left += width + 4
    return boxes


def draw_footer(
    surface: Surface, context: Context, advice: str, omissions: str, buttons: Sequence[PanelButton]
) -> None:
    inside = Rect(FOOTER.left + 12, FOOTER.top + 9, FOOTER.width - 24, 32)
    if omissions:
        draw_text(surface, advice, inside.topleft, width=inside.width)
        draw_paragraph(
            surface, omissions, Rect(inside.left, inside.top + 12, inside.width, 20), palette.MUTED
        )
    else:
        draw_paragraph(surface, advice, inside)
    for button, box in zip(buttons, button_boxes(context, buttons), strict=True):
        pygame.draw.rect(surface, palette.SELECTED if button.lit else palette.INK, box, border_radius=3)
        pygame.draw.rect(surface, palette.GOLD if button.lit else palette.EDGE, box, 1, border_radius=3)
        key, label = (palette.GOLD, palette.TEXT) if button.enabled else (palette.DISABLED, palette.DISABLED)
        prompt = draw_text(surface, context.prompt(button.action), (box.left + 5, box.top + 4), key)
        draw_text(surface, button.label, (prompt.right + 6, prompt.top), label)


def draw_key(surface: Surface, context: Context) -> None:
    """What the marks on the floor mean, in the place of a card while there is none to show."""
    marks: tuple[tuple[Pattern | None, str], ...] = (
        ("dot", _("Can move here")),
        ("cross", _("In attack range")),
        ("corner", _("A foe can hit here")),
        ("hatch", _("A foe's whole reach")),
        ("blast", _("An ability's area")),
        (None, _("A lethal blow")),
    )
    for index, (pattern, text) in enumerate(marks):
        box = Rect(TARGET_CARD.left + 16, TARGET_CARD.top + 14 + index * 29, 24, 24)
        if pattern:
            surface.blit(swatch(pattern, box.size), box)
            pygame.draw.rect(surface, palette.EDGE, box, 1)
        else:
            draw_lethal(surface, context.sprites, box)
        draw_text(surface, text, (box.right + 10, box.centery), palette.MUTED, anchor="midleft", width=192)


def draw_log(surface: Surface, box: Rect, log: Iterable[tuple[str, palette.Colour]]) -> None:
    lines = [(part, colour) for line, colour in log for part in wrap(line, box.width)]
    for row, (line, colour) in enumerate(lines[-(box.height // line_height()) :]):
        draw_text(surface, line, (box.left, box.top + 5 + row * line_height()), colour)


def draw_how_to(surface: Surface, box: Rect) -> None:
    """For newcomers, until the log has something to tell."""
    steps = (
        _("Select an ally whose turn it is."),
        _("Select or drag to a cell or a foe."),
        _("Choose from the menu. A turn is one move, then one action."),
    )
    y = box.top + 8
    for number, step in enumerate(steps, 1):
        draw_text(surface, str(number), (box.left, y), palette.BRONZE, size=16)
        y = draw_paragraph(surface, step, Rect(box.left + 26, y, box.width - 26, box.bottom - y)) + 10


def draw_banner(
    surface: Surface, text: str, colour: palette.Colour, strength: float, y: int = BOARD.centery
) -> None:
    band = Rect(BOARD.left, 0, BOARD.width, round(52 * strength))
    band.centery = y
    shade(surface, 0.75 * strength, band)
    if strength >= 1:
        draw_rule(surface, band.midtop, 420)
        draw_rule(surface, band.midbottom, 420)
    draw_heading(
        surface, text, band.center, colour, size=32, width=band.width - 32, alpha=round(255 * strength**2)
    )
