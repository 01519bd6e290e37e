"""What is written over a platform stage: HP, MP and XP, what is carried, prompts and the boss's bar."""

from pygame import Rect, Surface

from common.measures import HUNDREDTHS, hundredths
from common.platformer import assists
from common.platformer.world import World
from common.progression import level_progress
from common.text import plain_name
from game.controls import Action
from game.language import _, ngettext
from game.render.looks import look_bounds, pixel_rect
from game.scene import Context
from game.scenes.platform.companions import draw_calls
from game.scenes.platform.signals import Signals
from game.ui import palette
from game.ui.border import draw_bar, shade
from game.ui.text import draw_text, line_height, text_width
from game.wording import level_label, name_of, whole_hp

_MARGIN = 8
_PIP = 9
_WIDEST_BAR = 20 * _PIP
_ICON = 16
_PLATE = 0.85  # Behind a boss's name, which lies over the floor of his room.


def draw_hud(surface: Surface, context: Context, world: World, signals: Signals) -> None:
    bar = _draw_hp(surface, world)
    if assists.companions(world):
        bar = bar.union(_draw_mp(surface, world, bar))
        draw_calls(surface, context, world)
    if world.party.levelling:
        _draw_level(surface, context, world, bar)
    _draw_carried(surface, context, world, bar.bottom + 4 + (5 + line_height()) * world.party.levelling)
    signals.draw_countdowns(surface, _MARGIN if bar.width < _WIDEST_BAR * 3 // 4 else bar.bottom + 6)
    _draw_bosses(surface, world)


def draw_prompts(surface: Surface, context: Context, world: World, camera: tuple[int, int]) -> None:
    """The button that works each device that the hero is at."""
    for device in world.touched if world.outcome == "running" else ():
        if device.prompt:
            pictures = [look_bounds(context.sprites, look) for look in device.looks(world.state)]
            box = pixel_rect(device.box).unionall(pictures)
            top = min(box.top, pixel_rect(world.hero.body).top - 6) - 2 - world.tick // 20 % 2
            text, place = (
                f"[{context.prompt(Action(device.prompt))}]",
                (box.centerx - camera[0], top - camera[1]),
            )
            draw_text(surface, text, place, palette.GOLD, anchor="midbottom", outline=True)


def _draw_carried(surface: Surface, context: Context, world: World, top: int) -> None:
    carried, left = world.state.progress.carried, _MARGIN
    for item, row in world.balance.pickups.items() if carried else ():
        if count := carried.get(item):
            if row.sprite:
                icon = context.sprites.animation(row.sprite, "idle").frame(0)[0]
                painted = icon.get_bounding_rect()
                surface.blit(icon, (left, top + (_ICON - painted.height) // 2), painted)
                left += painted.width + 2
            text = str(count) if row.sprite else f"{name_of(row, item)} {count}"
            left = (
                draw_text(surface, text, (left, top + _ICON // 2 + 1), anchor="midleft", outline=True).right
                + 6
            )


def _draw_hp(surface: Surface, world: World) -> Rect:
    pips = world.max_hp // HUNDREDTHS
    bar = Rect(_MARGIN, _MARGIN, min(pips * _PIP, _WIDEST_BAR) + 1, 9)
    surface.fill(palette.BRONZE, bar.inflate(2, 2))
    draw_bar(surface, bar, world.hp / world.max_hp, palette.HP)
    for pip in range(1, pips if pips * _PIP <= _WIDEST_BAR else 0):
        surface.fill(palette.INK, (bar.left + pip * _PIP, bar.top, 1, bar.height))
    figures = f"{whole_hp(world.hp)}/{pips}"
    draw_text(surface, figures, (bar.right + 5, bar.centery + 1), anchor="midleft", outline=True)
    return bar


def _draw_mp(surface: Surface, world: World, above: Rect) -> Rect:
    mp, most = assists.mp_left(world), world.balance.combat.mp
    bar = Rect(above.left, above.bottom + 3, above.width, 7)
    surface.fill(palette.BRONZE, bar.inflate(2, 2))
    draw_bar(surface, bar, mp / most, palette.MP)
    figures = _("{amount} MP").format(amount=mp)
    draw_text(surface, figures, (bar.right + 5, bar.centery + 1), palette.MP, anchor="midleft", outline=True)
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
        plate = Rect(0, 0, min(text_width(name), bar.width) + 12, line_height() + 1)
        plate.midbottom = bar.centerx, bar.top - 1
        shade(surface, _PLATE, plate)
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
