"""A draft as a manifest and a sheet in `assets/sprites/`, and back."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from common.errors import InputError
from common.project import Project
from editor.assets.kinds import Asset, AssetKind, assets_of
from editor.assets.library import AssetLibrary
from editor.assets.names import check_name
from editor.assets.sprites.draft import Clip, Draft, Sheet
from editor.assets.sprites.strips import Allowance, allow_strip
from game.language import _
from game.render.images import allow_image, clear_surface, load_image, png_of
from game.render.manifest import Strip, strips_of
from game.render.sprites import Sprites

_FOLDER = "sprites"

_Places = dict[Clip, tuple[str, tuple[int, int]]]
"""Each animation's image, and the corner of its first frame."""


def open_draft(project: Project, asset: Asset) -> Draft:
    """Raises `InputError` if the game could not read it."""
    Sprites(project).animations(asset.name)
    strips, draft = strips_of(asset.path), Draft(asset.name)
    images = {it: load_image(project.asset(f"{_FOLDER}/{it}")) for it in {it.image for it in strips.values()}}
    for name, strip in strips.items():
        frames = images[strip.image].subsurface(strip.origin, (strip.size[0] * strip.frames, strip.size[1]))
        sheet = Sheet(strip.image, frames, strip.size, strip=strip)
        draft.clips.append(
            Clip(name, sheet, range(strip.frames), strip.anchor, strip.fps, strip.loop, strip.turns)
        )
    return draft


def add_sprite(library: AssetLibrary, draft: Draft) -> Asset:
    """Raises `InputError`, and overwrites nothing."""
    draft.check()
    name = check_name(library.workspace.project, _FOLDER, draft.name)
    image = f"{name}.png"
    sheet, places = _packed(draft.clips, image)
    files = {f"{_FOLDER}/{name}.toml": _manifest(draft, places), f"{_FOLDER}/{image}": sheet}
    library.add(_("Import {name}").format(name=name), files)
    return library.asset(AssetKind.SPRITE, f"{_FOLDER}/{name}.toml")


def change_sprite(library: AssetLibrary, draft: Draft, asset: Asset) -> Asset:
    """No sheet is ever written over. Frames that the project lacks go in a new one."""
    draft.check()
    library.make_writable()
    project, files = library.workspace.project, dict[str, bytes]()
    places = {it: place for it in draft.clips if (place := _stored_place(project, it))}
    if new := [it for it in draft.clips if it not in places]:
        images = (f"{asset.name}-{it}.png" if it > 1 else f"{asset.name}.png" for it in count(1))
        image = next(it for it in images if not (project.assets / _FOLDER / it).exists())
        files[f"{_FOLDER}/{image}"], packed = _packed(new, image)
        places |= packed
    files[asset.file] = _manifest(draft, places)
    library.change(_("Edit {name}").format(name=asset.name), files)
    return library.asset(AssetKind.SPRITE, asset.file)


def sheets_of(project: Project, asset: Asset) -> list[Path]:
    """None if its manifest cannot be read."""
    with suppress(InputError):
        images = dict.fromkeys(it.image for it in strips_of(asset.path).values())
        return [project.asset(f"{_FOLDER}/{it}").resolve() for it in images]
    return []


def own_sheets(project: Project, asset: Asset) -> list[Path]:
    """Those in the project's `assets/sprites/` that no other sprite is cut from."""
    others = (it for it in assets_of(project, AssetKind.SPRITE) if it.name != asset.name)
    shared = {sheet for it in others for sheet in sheets_of(project, it)}
    return [
        it
        for it in sheets_of(project, asset)
        if it.is_relative_to(project.assets / _FOLDER) and it not in shared
    ]


def _stored_place(project: Project, clip: Clip) -> tuple[str, tuple[int, int]] | None:
    sheet, strip = clip.sheet, clip.sheet.strip
    if not strip or sheet.faces_left or not (project.assets / _FOLDER / strip.image).is_file():
        return None
    first, last = sheet.box(clip.cells[0]), sheet.box(clip.cells[-1])
    return (strip.image, first.move(strip.origin).topleft) if first.top == last.top else None


def _packed(clips: Sequence[Clip], image: str) -> tuple[bytes, _Places]:
    """A PNG with a row for each, facing right."""
    rows, allowance = [(it.sheet.size[0] * len(it.cells), it.sheet.size[1]) for it in clips], Allowance()
    for row in rows:
        allow_strip(row[0], None)
        allowance.spend(row, None)
    allow_image(size := (max(rows)[0], sum(it[1] for it in rows)), None)
    sheet, places, top = clear_surface(size), {}, 0
    for clip in clips:
        sheet.fblits((it, (at * it.width, top)) for at, it in enumerate(clip.frames()))
        places[clip] = image, (0, top)
        top += clip.sheet.size[1]
    return png_of(sheet), places


def _manifest(draft: Draft, places: _Places) -> bytes:
    import tomlkit  # Slow to import.

    animations = {
        clip.name: Strip(
            image=places[clip][0],
            origin=places[clip][1],
            size=clip.sheet.size,
            frames=len(clip.cells),
            fps=clip.fps,
            anchor=clip.anchor,
            loop=clip.loop,
            turns=clip.turns,
        ).model_dump(mode="json", exclude_defaults=True)
        for clip in draft.clips
    }
    return tomlkit.dumps({"version": 1, "animations": animations}).encode()
