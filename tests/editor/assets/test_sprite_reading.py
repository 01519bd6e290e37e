import json
import tomllib

import pytest

from common.errors import InputError
from common.project import Project
from editor.assets.sprites.reading import read_draft
from editor.assets.sprites.slicing import guess_frame
from game.render.images import load_image
from game.render.manifest import strips_of
from tests.support.sprite_art import figure, save_sheet

SHIPPED = Project.bundled()


def lengths(draft):
    return {it.name: len(it.cells) for it in draft.clips}


def steps(clip):
    """Which of the figure's steps each frame is."""
    return [(it.get_at((12, 20)).g - 40) // 20 for it in clip.frames()]


def test_the_frame_of_every_shipped_animation_is_guessed():
    for manifest in (SHIPPED.assets / "sprites").glob("*.toml"):
        sheet = load_image(manifest.with_suffix(".png"))
        for name, strip in strips_of(manifest).items():
            row = sheet.subsurface(strip.origin, (strip.size[0] * strip.frames, strip.size[1]))
            assert guess_frame(row) == strip.size, (manifest.stem, name)


def test_the_frame_of_every_gothicvania_sheet_is_guessed(public_files):
    known = tomllib.loads((SHIPPED.assets / "skins/gothicvania.toml").read_text())["sheets"]
    guessed = {
        it.stem: list(guess_frame(load_image(it)))
        for it in (public_files / "art/gothicvania").rglob("*.png")
        if it.stem in known
    }
    assert len(guessed) > 20
    assert guessed == {name: known[name]["size"] for name in guessed}


def test_each_row_of_a_grid_is_an_animation_that_stands_on_its_feet(downloads):
    draft = read_draft([save_sheet(downloads / "Frog.png", (4, 6, 2))])
    assert (draft.name, [*lengths(draft).values()], draft.clips[0].name) == ("frog", [4, 6, 2], "idle")
    assert {it.anchor for it in draft.clips} == {(13, 30)}


def test_files_name_the_sprite_and_its_animations(downloads):
    for name, frames in ("BogToad_Walk", 6), ("BogToad_Attack", 3), ("BogToad_Die", 2):
        save_sheet(downloads / f"{name}.png", (frames,))
    draft = read_draft([downloads])
    assert (draft.name, lengths(draft)) == ("bog_toad", {"idle": 6, "move": 6, "attack": 3, "death": 2})
    assert {it.name for it in draft.clips if it.loop} == {"idle", "move"}


def test_numbered_frames_play_in_the_order_of_their_numbers(downloads):
    (folder := downloads / "idle").mkdir()
    for step in range(11):
        figure(step=step).save(folder / f"{step}.png")
    (folder / "._1.png").write_text("macOS")
    assert steps(read_draft([downloads]).idle) == list(range(11))


def test_a_gif_keeps_its_timing(downloads):
    frames = [figure(step=it) for it in range(3)]
    frames[0].save(
        downloads / "a.gif", save_all=True, append_images=frames[1:], duration=[50, 150, 50], disposal=2
    )
    idle = read_draft([downloads / "a.gif"]).idle
    assert (steps(idle), idle.fps) == ([0, 1, 1, 1, 2], 20)


def test_a_background_colour_is_cleared(downloads):
    idle = read_draft([save_sheet(downloads / "a.png", background="magenta")]).idle
    assert [it.get_at((0, 0)).a for it in idle.frames()] == [0] * 4


def export(folder, *, as_hash=False, last=3, image="C:\\art\\toad.png"):
    """As Aseprite does, with each frame trimmed."""
    save_sheet(folder / "toad.png")
    frames = [
        {
            "frame": {"x": 24 * at + 6, "y": 8, "w": 12, "h": 22},
            "rotated": False,
            "spriteSourceSize": {"x": 6, "y": 8, "w": 12, "h": 22},
            "sourceSize": {"w": 24, "h": 32},
            "duration": 125,
        }
        for at in range(4)
    ]
    tags = [
        {"name": "Idle", "from": 0, "to": 0},
        {"name": "Walk", "from": 1, "to": last, "direction": "pingpong"},
    ]
    frames = {f"toad {at}.aseprite": it for at, it in enumerate(frames)} if as_hash else frames
    (folder / "toad.json").write_text(
        json.dumps({"frames": frames, "meta": {"image": image, "frameTags": tags}})
    )
    return folder / "toad.json"


@pytest.mark.parametrize("as_hash", [False, True])
@pytest.mark.parametrize("dropped", [["toad.json"], ["toad.png"], ["toad.png", "toad.json"], ["."]])
def test_aseprites_tags_are_animations(downloads, as_hash, dropped):
    export(downloads, as_hash=as_hash)
    draft = read_draft([downloads / it for it in dropped])
    assert {it.name: steps(it) for it in draft.clips} == {"idle": [0], "move": [1, 2, 3, 2]}
    assert (draft.name, draft.clips[1].fps, draft.idle.sheet.size) == ("toad", 8, (24, 32))


@pytest.mark.parametrize(
    ("fault", "cause"), [({"last": 9}, 'tag "Walk"'), ({"image": "gone.png"}, "gone.png")]
)
def test_a_faulty_export_is_refused(downloads, fault, cause):
    with pytest.raises(InputError, match=cause):
        read_draft([export(downloads, **fault)])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.json", "as Aseprite exports it"), ("a.gif", "not an image"), ("a.txt", "no image in")],
)
def test_what_is_no_sprite_is_refused(downloads, name, cause):
    (downloads / name).write_text("{}")
    with pytest.raises(InputError, match=cause):
        read_draft([downloads if name == "a.txt" else downloads / name])


def test_a_sprite_has_a_limit_of_pixels(paint):
    with pytest.raises(InputError, match="16,777,216 pixels"):
        read_draft([paint("wide.png", size=(8200, 2048))])
