"""What a new project starts with: a blank game, or a copy of the bundled one."""

import secrets
from pathlib import Path

import tomlkit

from common.balance import Balance
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.files import read_text
from common.identity import ENGINE_ICON, ENGINE_LOGO, one_line
from common.limits import MAX_TITLE
from common.project import Project
from common.text import msg
from editor.campaign_edits import spare_id
from editor.documents.toml_edits import put
from editor.files.project_copy import create_project, project_files
from editor.stages.starter_maps import starter_map

_BLANK_CAMPAIGN = """\
# The game's title, its stages, the modes that string them together, and the credits.
version = 2

[game]
picture = "pictures/night.png"

[stages.first_level]
map = "first_level.tmx"
name = "First Level"
name_es = "Primera fase"

[stages.first_battle]
map = "first_battle.tmx"
name = "First Battle"
name_es = "Primera batalla"

# Each mode is a line of the title menu.
[modes.story]
name = "Story"
name_es = "Historia"
stages = ["first_level", "first_battle"]
journey = true
second_difficulty = "second"

[credits]
picture = "pictures/dawn.png"
lines = ["Thank you for playing"]
lines_es = ["Gracias por jugar"]
"""
_BLANK_MAPS = {"first_level.tmx": ("cemetery", (60, 20)), "first_battle.tmx": ("crypt", (12, 9))}
_PLAIN_NAMES = {"demon": ("Demon", "Demonio")}
"""In English and Spanish, for the units that are named in Moonspire's story."""
_ENGINE_ASSETS = (ENGINE_LOGO, ENGINE_ICON, "locale")


def new_project(folder: Path, *, blank: bool, title: str = "") -> Project:
    """A blank game with no title takes its folder's name. A copy with none stays Moonspire."""
    title = one_line(title) or (one_line(folder.resolve().name)[:MAX_TITLE] if blank else "")
    if len(title) > MAX_TITLE:
        raise InputError(None, msg("A title has at most {limit} letters.", limit=MAX_TITLE))
    bundled = Project.bundled()
    campaign = {bundled.campaign_file.relative_to(bundled.root): _campaign_text(blank, title).encode()}
    return create_project({**(_blank_files() if blank else project_files(bundled)), **campaign}, folder)


def first_campaign(*, blank: bool, title: str) -> CampaignTable:
    return CampaignTable.parse(_campaign_text(blank, title))


def _campaign_text(blank: bool, title: str) -> str:
    toml = tomlkit.parse(_BLANK_CAMPAIGN if blank else read_text(Project.bundled().campaign_file))
    put(toml, ("id",), f"{spare_id(title, (), 'game')}-{secrets.token_hex(3)}")
    put(toml, ("game", "title"), title or None)
    return toml.as_string()


def _blank_files() -> dict[Path, Path | bytes]:
    """The standard rows and the art, and two maps that can be played as they are."""
    bundled = Project.bundled()
    files: dict[Path, Path | bytes] = {
        name: file
        for name, file in project_files(bundled).items()
        if file.is_relative_to(bundled.assets)
        and not any(file.is_relative_to(bundled.assets / it) for it in _ENGINE_ASSETS)
    }
    balance, toml = Balance.load(bundled.balance_file), tomlkit.parse(read_text(bundled.balance_file))
    for unit, names in _PLAIN_NAMES.items():
        for key, it in zip(("name", "name_es"), names, strict=True):
            put(toml, ("units", unit, key), it)
    files[bundled.balance_file.relative_to(bundled.root)] = toml.as_string().encode()
    for name, (look, size) in _BLANK_MAPS.items():
        files[Path("levels", name)] = starter_map(
            bundled, balance, bundled.levels / name, look, size
        ).to_bytes()
    return files
