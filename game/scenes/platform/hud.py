"""What is written over a platform stage: HP, level and XP, the boss's bar, and the sign being read."""

import re

from pygame import Rect, Surface

from common.measures import HUNDREDTHS, SUBPIXELS, hundredths, in_hp
from common.platformer.layout import Fixture
from common.platformer.world import World
from common.progression import level_progress
from common.text import plain_name
from game.controls import Action
from game.language import ngettext, pick
from game.scene import Context
from game.ui import palette
from game.ui.border import CORNER, draw_bar
from game.ui.text import draw_paragraph, draw_text, line_height, text_width, wrap_evenly
from game.wording import level_label, name_of, number

_MARGIN = 8
_PIP = 9
_WIDEST_BAR = 20 * _PIP
_SIGN_WIDTH = 272
_SIGN_LINES = 8
_SIGN_CLEARANCE = 62
_PROMPT = re.compile(r"\{\s*(\w+)\s*\}")


def draw_hud(surface: Surface, context: Context, world: World, camera: tuple[int, int]) -> None:
    if world.sign:
        _draw_sign(surface, context, world.sign, camera)
    bar = _draw_hp(surface, world)
    if world.party.levelling:
        _draw_level(surface, context, world, bar)
    _draw_bosses(surface, world)


def _draw_hp(surface: Surface, world: World) -> Rect:
    pips = world.max_hp // HUNDREDTHS
    bar = Rect(_MARGIN, _MARGIN, min(pips * _PIP, _WIDEST_BAR) + 1, 9)
    surface.fill(palette.BRONZE, bar.inflate(2, 2))
    draw_bar(surface, bar, world.hp / world.max_hp, palette.HP)
    for pip in range(1, pips if pips * _PIP <= _WIDEST_BAR else 0):
        surface.fill(palette.INK, (bar.left + pip * _PIP, bar.top, 1, bar.height))
    figures = f"{number(in_hp(world.hp))}/{pips}"
    draw_text(surface, figures, (bar.right + 5, bar.centery + 1), anchor="midleft", outline=True)
    return bar


def _draw_level(surface: Surface, context: Context, world: World, above: Rect) -> None:
    sheet = world.sheet
    bar = Rect(above.left - 1, above.bottom + 2, above.width + 2, 5)
    draw_bar(surface, bar, level_progress(sheet, world.balance.progression), palette.XP)
    draw_text(surface, level_label(sheet.level), (bar.left, bar.bottom + 2), palette.MUTED, outline=True)
    if sheet.unspent:
        points = ngettext("{count} point", "{count} points", sheet.unspent).format(count=sheet.unspent)
        text = f"{points} [{context.prompt(Action.SHEET)}]"
        badge = Rect(0, _MARGIN - 1, text_width(text) + 9, 14)
        badge.right = surface.width - _MARGIN
        surface.fill(palette.GOLD, badge)
        surface.fill(palette.SELECTED, badge.inflate(-2, -2))
        draw_text(surface, text, (badge.left + 5, badge.top + 3), palette.GOLD)


def _draw_bosses(surface: Surface, world: World) -> None:
    if bosses := world.bosses:
        placement = bosses[0].placement
        named = plain_name(placement.name) != placement.unit
        name = placement.name if named else name_of(world.balance.units[placement.unit], placement.unit)
        bar = Rect(0, 0, 240, 7)
        bar.midbottom = surface.width // 2, surface.height - 6
        left = sum(boss.hp for boss in bosses) / sum(hundredths(boss.placement.hp) for boss in bosses)
        surface.fill(palette.BRONZE, bar.inflate(2, 2))
        draw_bar(surface, bar, left, palette.HP)
        draw_text(
            surface,
            name,
            (bar.centerx, bar.top - 2),
            palette.GOLD,
            anchor="midbottom",
            width=bar.width,
            outline=True,
        )


def _draw_sign(surface: Surface, context: Context, sign: Fixture, camera: tuple[int, int]) -> None:
    def prompt(found: re.Match[str]) -> str:
        name = found[1].lower()
        return f"[{context.prompt(Action(name))}]" if name in list(Action) else found[0]

    text = _PROMPT.sub(prompt, pick(sign.sign.text, sign.sign.text_es)) if sign.sign else ""
    if lines := wrap_evenly(text.strip(), _SIGN_WIDTH)[:_SIGN_LINES]:
        words = Rect(0, 0, max(map(text_width, lines)), len(lines) * line_height() - 4)
        panel = words.inflate(2 * CORNER + 6, 2 * CORNER + 4)
        panel.midbottom = sign.x // SUBPIXELS - camera[0], sign.y // SUBPIXELS - camera[1] - _SIGN_CLEARANCE
        panel.clamp_ip(surface.get_rect().inflate(-2 * _MARGIN, -2 * _MARGIN))
        words.center = panel.center
        context.border.draw(surface, panel)
        draw_paragraph(surface, text.strip(), words, centred=True)
