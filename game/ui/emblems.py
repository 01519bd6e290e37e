"""A game's logo and icon: the pictures that it names, or else its title in lettering."""

from functools import lru_cache
from itertools import combinations, pairwise

import pygame
from pygame import Surface

from common.identity import ENGINE, Identity
from common.project import Project
from game.language import pick
from game.render.images import clear_surface, load_image
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import heading_font, missing_letters

LOGO_ROOM = 448, 96
_ICON_SIDE = 256
_FINE = 4
"""Letters are drawn this many times too large, thickened and shrunk, since the font has no black weight."""
_SIZE = 44
_SUBTITLE_SIZE = 18
_LEADING = 3
_RULE_ROOM = 14
_RIM = 4
"""Room round the letters for their outline and shadow."""
_MOST_LINES = 3
_METAL = (palette.WHITE, (255, 226, 140), palette.GOLD, (206, 146, 62), (238, 186, 92), palette.BRONZE)


def title_of(identity: Identity) -> str:
    return pick(identity.title, identity.title_es) or ENGINE


def logo_of(project: Project, identity: Identity) -> Surface:
    if not identity.logo_file:
        return lettered_logo(title_of(identity))
    image = load_image(project.asset(identity.logo_file))
    return _shrunk_to(image, LOGO_ROOM) if identity.logo else image


def icon_of(project: Project, identity: Identity) -> Surface:
    """A square."""
    if not identity.icon_file:
        return _lettered_icon(identity.title)
    image = _shrunk_to(load_image(project.asset(identity.icon_file)), (_ICON_SIDE, _ICON_SIDE))
    square = clear_surface((max(image.size),) * 2)
    square.blit(image, image.get_rect(center=square.get_rect().center))
    return square


def unlettered(title: str) -> str:
    """The letters that a lettered logo leaves out, because its font has none for them."""
    return min(missing_letters(title, heading=True), missing_letters(title), key=len)


@lru_cache(maxsize=4)
def lettered_logo(title: str) -> Surface:
    """On as many lines as let it be largest. What follows a colon is a subtitle."""
    name, _colon, subtitle = _drawable(title).partition(": ")
    width, height = LOGO_ROOM[0] - 2 * _RIM, LOGO_ROOM[1] - 2 * _RIM - _RULE_ROOM
    under = _lines_of(subtitle, _SUBTITLE_SIZE, (width, height // 3))
    lines = _lines_of(name, _SIZE, (width, height - sum(it.height + _LEADING for it in under)))
    rows = [*map(_gilded, lines), _rule(max((it.width for it in lines), default=0)), *map(_gilded, under)]
    overlap = 2 * _RIM - _LEADING
    logo = clear_surface((max(it.width for it in rows), sum(it.height - overlap for it in rows) + overlap))
    top = 0
    for row in rows:
        logo.blit(row, ((logo.width - row.width) // 2, top))
        top += row.height - overlap
    return _shrunk_to(logo, LOGO_ROOM)


def _drawable(title: str) -> str:
    lacking = unlettered(title)
    return " ".join("".join(it for it in title if it not in lacking and it.isprintable()).split())


def _lines_of(text: str, size: int, room: tuple[int, int]) -> list[Surface]:
    """White letters, of `size` or as much smaller as `room` asks."""
    if not (words := text.split()):
        return []
    font = heading_font(text, size * _FINE)
    advances = [font.size(f"{word} ")[0] for word in words]
    pitch = font.get_ascent() * 0.9

    def scale_for(breaks: tuple[int, ...]) -> float:
        widest = max(sum(advances[start:end]) for start, end in pairwise((0, *breaks, len(words))))
        fit = min(1, room[0] * _FINE / max(widest, 1), room[1] * _FINE / (pitch * (len(breaks) + 1)))
        return fit * 0.85 ** len(breaks) - widest * 1e-6  # A break must earn its place. Even lines win a tie.

    ways = (it for count in range(_MOST_LINES) for it in combinations(range(1, len(words)), count))
    ends = (0, *max(ways, key=scale_for), len(words))
    lines = [_thickened(font, " ".join(words[start:end])) for start, end in pairwise(ends)]
    tall = room[1] - _LEADING * (len(lines) - 1)
    scale = min(1 / _FINE, room[0] / max(it.width for it in lines), tall / sum(it.height for it in lines))
    return [_scaled(line, scale) for line in lines]


def _thickened(font: pygame.Font, line: str) -> Surface:
    if not font.size(line)[0]:  # SDL refuses letters that have no width.
        return clear_surface((1, 1))
    face, spread = font.render(line, True, "white"), max(font.point_size // 60, 1)
    thick = clear_surface((face.width + 2 * spread, face.height + 2 * spread))
    thick.fill((255, 255, 255, 0))
    thick.blits([(face, (x * spread, y * spread)) for x in range(3) for y in range(3)])
    return thick.subsurface(thick.get_bounding_rect() or (0, 0, 1, 1))


def _gilded(letters: Surface) -> Surface:
    """Gold on a crimson edge, in a dark outline that reads on any picture."""
    image = clear_surface((letters.width + 2 * _RIM, letters.height + 2 * _RIM))
    dark, edge, face = _tinted(letters, palette.INK), _tinted(letters, palette.SELECTED), letters.copy()
    reach, depth = (2, 2) if letters.height > 20 else (1, 1)
    around = [(x, y) for x in range(-reach, reach + 1) for y in range(-reach, reach + depth + 1)]
    image.blits([(dark, (_RIM + x, _RIM + y)) for x, y in around])
    image.blits([(edge, (_RIM, _RIM + y + 1)) for y in range(depth)])
    for y in range(face.height):
        band, share = divmod(y * (len(_METAL) - 1) / face.height, 1)
        colour = pygame.Color(_METAL[int(band)]).lerp(_METAL[int(band) + 1], share)
        face.fill(colour, (0, y, face.width, 1), pygame.BLEND_RGB_MULT)
    image.blit(face, (_RIM, _RIM))
    return image


def _rule(under: int) -> Surface:
    image = clear_surface((max(under * 3 // 4, 96), 2 * _RIM + 9))
    x, y = image.get_rect().center
    for colour, rim in ((palette.INK, 2), (palette.BRONZE, 0)):
        image.fill(colour, (2 - rim, y - rim, image.width - 4 + 2 * rim, 1 + 2 * rim))
        image.fill(colour, (x - x // 3 - rim, y - 1 - rim, 2 * (x // 3 + rim), 3 + 2 * rim))
    for colour, size in ((palette.INK, 6), (palette.GOLD, 4), (palette.HP, 2)):
        wide = size * 3 // 2
        pygame.draw.polygon(image, colour, [(x - wide, y), (x, y - size), (x + wide, y), (x, y + size)])
    return image


def _lettered_icon(title: str) -> Surface:
    icon = clear_surface((_ICON_SIDE // 2,) * 2)
    box = icon.get_rect()
    for colour, inset in ((palette.GOLD, 0), (palette.PANEL, 6)):
        pygame.draw.rect(icon, colour, box.inflate(-inset, -inset), border_radius=22 - inset // 2)
    for step in range(12):
        glow = pygame.Color(palette.PANEL).lerp(palette.EDGE, step / 11)
        pygame.draw.circle(icon, glow, box.center, 58 - 3 * step)
    initial = next((it.upper() for it in _drawable(title) if it.isalnum()), "")
    mark = next(map(_gilded, _lines_of(initial, 104, (92, 84))), None) or _rule(0)
    icon.blit(mark, mark.get_rect(center=box.center))
    return pygame.transform.scale2x(icon)


def _tinted(letters: Surface, colour: Colour) -> Surface:
    tinted = letters.copy()
    tinted.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return tinted


def _shrunk_to(image: Surface, room: tuple[int, int]) -> Surface:
    scale = min(room[0] / image.width, room[1] / image.height)
    return _scaled(image, scale) if scale < 1 else image


def _scaled(image: Surface, scale: float) -> Surface:
    return pygame.transform.smoothscale(image, [max(round(side * scale), 1) for side in image.size])
