"""The victory panel: what each character earned and learnt, and what the party won."""

from collections.abc import Mapping, Sequence

from pygame import Rect, Surface

from common.progression import Sheet, level_progress, xp_to_leave
from common.tactics.battle import Battle
from common.tactics.unit import Unit
from game.controls import Action
from game.language import _
from game.scene import Context
from game.scenes.battle.cards import PORTRAIT, draw_portrait
from game.scenes.battle.layout import BOARD
from game.scenes.battle.names import item_name, unit_name
from game.ui import palette
from game.ui.border import draw_bar, draw_rule, shade
from game.ui.text import draw_heading, draw_paragraph, draw_text
from game.wording import learnt, level_label, points_left

COUNT_TIME = 70
"""The ticks in which the XP counts up."""
_ROW = 74
_MOST_ROWS = 5


def draw_victory(
    surface: Surface,
    context: Context,
    battle: Battle,
    before: Mapping[str, Sheet],
    rewards: Sequence[str],
    ticks: int,
) -> None:
    """`before` holds the party's sheets as they were when the battle began."""
    characters = battle.characters[:_MOST_ROWS] if battle.party.levelling else []
    shade(surface, min(ticks / 20, 1) * 0.6)
    panel = Rect(0, 0, 520, 124 + len(characters) * _ROW + 24 * bool(rewards))
    panel.center = surface.width // 2, BOARD.centery + round(24 * max(1 - ticks / 12, 0) ** 2)
    context.border.draw(surface, panel, 2)
    draw_heading(surface, _("Victory"), (panel.centerx, panel.top + 42), size=40)
    draw_rule(surface, (panel.centerx, panel.top + 68), 360)
    for index, unit in enumerate(characters):
        row = Rect(panel.left + 32, panel.top + 82 + index * _ROW, panel.width - 64, PORTRAIT + 2)
        _draw_row(
            surface, context, battle, unit, before.get(unit.kind, Sheet()), row, min(ticks / COUNT_TIME, 1)
        )
    if rewards:
        items = ", ".join(item_name(item, battle.balance) for item in rewards)
        box = Rect(panel.left + 32, panel.bottom - 66, panel.width - 64, 20)
        draw_paragraph(
            surface, _("Into the bag: {items}").format(items=items), box, palette.GOOD, centred=True
        )
    prompt = _("Click or press {button} to continue").format(button=context.prompt(Action.CONFIRM))
    draw_text(surface, prompt, (panel.centerx, panel.bottom - 30), palette.MUTED, anchor="center")


def _draw_row(
    surface: Surface, context: Context, battle: Battle, unit: Unit, before: Sheet, row: Rect, counted: float
) -> None:
    rules, after = battle.balance.progression, battle.party.sheet(unit.kind)
    gained = round((after.xp - before.xp) * counted)
    shown = after if counted == 1 else before.with_xp(gained).levelled(rules)
    left = row.left + PORTRAIT + 14
    draw_portrait(surface, context, battle, unit, Rect(row.topleft, (row.height, row.height)))
    draw_text(surface, unit_name(unit, battle.balance), (left, row.top + 1), size=16, width=224)
    gain, colour = _("+{amount} XP").format(amount=gained), palette.XP if gained else palette.DISABLED
    draw_text(surface, gain, (row.right, row.top + 1), colour, size=16, anchor="topright")
    draw_bar(
        surface, Rect(left, row.top + 23, row.right - left, 10), level_progress(shown, rules), palette.XP
    )
    goal = xp_to_leave(shown.level, rules)
    total = f"{shown.xp}/{goal}" if goal else str(shown.xp)
    draw_text(surface, total, (row.right, row.top + 39), palette.MUTED, anchor="topright")
    rose = shown.level > before.level
    news = _("Level {level}!").format(level=shown.level) if rose else level_label(shown.level)
    if shown.unspent:
        news += (" " if rose else " · ") + points_left(shown.unspent)
    draw_text(surface, news, (left, row.top + 39), palette.GOLD if rose else palette.MUTED)
    skills = learnt(battle.balance.units[unit.kind], shown.level, before.level, battle.balance.abilities)
    draw_text(surface, skills, (left, row.top + 51), palette.GOOD, width=row.right - left)
