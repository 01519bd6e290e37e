"""The exact forecast, on the board and in words. It asks each change to describe itself, and names none."""

from pygame import Rect, Surface

from common.tactics.battle import Battle
from common.tactics.unit import Unit
from game.language import _, say
from game.render.figures import figure, sprite_of
from game.render.sprites import Sprites
from game.scenes.battle import overlays
from game.scenes.battle.board import Board
from game.scenes.battle.layout import TEAM_COLOURS
from game.scenes.battle.names import unit_name
from game.scenes.battle.offers import Offer
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import SIZE, draw_text, line_height, text_width, wrap
from game.wording import name_of

_GHOST = 150

Line = tuple[str, str, Colour]
"""What goes at the left and at the right."""


def draw_outcome(
    surface: Surface, board: Board, sprites: Sprites, battle: Battle, offer: Offer, clock: int
) -> None:
    """Where everyone would end, each one's loss or gain, and a skull on whoever would fall."""
    forecast, (_battle, actor, aim, origin) = offer.forecast, offer.context

    def draw_ghost(sprite: str, cell: tuple[int, int], facing: int) -> None:
        figure(sprites, sprite).draw(surface, board.feet(cell), clock, facing or 1, _GHOST)

    if offer.path:
        ahead = aim[0] - (actor.cell if offer.only_moves else origin)[0]
        draw_ghost(sprite_of(sprites, battle.balance, actor), offer.path[-1], ahead)
    if forecast.summons:
        draw_ghost(battle.balance.units[forecast.summons].sprite, aim, aim[0] - origin[0])
    elif any(unit is not actor for unit in offer.affected):
        overlays.draw_aim(surface, board.box(origin).center, board.box(aim).center, clock)
    for unit in offer.affected:
        if (end := forecast.cell_after(unit)) != unit.cell:
            overlays.draw_path(surface, board, (offer.cell_of(unit), end), overlays.BLAST)
            draw_ghost(sprite_of(sprites, battle.balance, unit), end, origin[0] - end[0])
            overlays.draw_brackets(surface, board.box(end), overlays.BLAST)
    for unit in offer.affected:
        box, change = board.box(offer.cell_of(unit)), _hp_change(offer, unit)
        if not forecast.hp_after(unit):
            overlays.draw_lethal(surface, sprites, box, str(-change))
        elif change or unit.team != actor.team:
            overlays.draw_plate(surface, box, f"{change:+}" if change else "0", _colour_of(change, unit))


def forecast_lines(battle: Battle, offer: Offer, width: int) -> list[Line]:
    lines: list[Line] = []
    for unit in offer.affected:
        after = offer.forecast.hp_after(unit)
        result = "" if after == unit.hp else f"{unit.hp}→{after}" if after else _("Lethal!")
        lines.append((unit_name(unit, battle.balance), result, TEAM_COLOURS[unit.team]))
        told = ", ".join(say(it.describe(name_of)) for it in offer.forecast.changes if it.target is unit)
        lines += [(f" {part}", "", palette.TEXT) for part in wrap(told, width - SIZE)]
    return lines


def draw_lines(surface: Surface, box: Rect, lines: list[Line]) -> None:
    most = rows_in(box)
    shown = lines if len(lines) <= most else [*lines[: most - 1], ("…", "", palette.MUTED)]
    for row, (left, right, colour) in enumerate(shown):
        y = box.top + 2 + row * line_height()
        draw_text(surface, left, (box.left, y), colour, width=box.width - text_width(right))
        if right:
            draw_text(surface, right, (box.right, y), palette.GOLD, anchor="topright")


def rows_in(box: Rect) -> int:
    return box.height // line_height()


def _hp_change(offer: Offer, unit: Unit) -> int:
    return sum(change.hp for change in offer.forecast.changes if change.target is unit)


def _colour_of(change: int, unit: Unit) -> Colour:
    if change >= 0:
        return palette.GOOD if change else palette.MUTED
    return palette.BAD if unit.team == "ally" else palette.GOLD
