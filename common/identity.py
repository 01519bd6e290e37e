"""What a game is called and how its title screen looks: `[game]` in `campaign.toml`.

The window opens before the schemas have loaded, so this reads the file by itself. `CampaignTable` judges it.
"""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self

from common.errors import InputError
from common.files import read_text
from common.limits import MAX_TITLE
from common.project import Project
from common.user import user_folder

ENGINE = "Moonspire"
SAVE_ID = r"^[\w-]{0,64}$"
TITLE_PICTURE = "pictures/title.png"
TITLE_MUSIC = "title"
EXPORTED_CATALOGUE = "game"
"""The name of the translations in a game that is exported with a title."""
ENGINE_LOGO = "ui/logo.png"
ENGINE_ICON = "ui/icon.png"


@dataclass(frozen=True, slots=True)
class Identity:
    """A game without a title is Moonspire, with the logo and the icon in `assets/ui/`."""

    id: str = ""
    title: str = ""
    title_es: str = ""
    logo: str = ""
    picture: str = TITLE_PICTURE
    icon: str = ""
    music: str = TITLE_MUSIC

    @classmethod
    def of(cls, project: Project) -> Self:
        """Whatever cannot be read has its default."""
        try:
            table = tomllib.loads(read_text(project.campaign_file))
        except (InputError, ValueError, RecursionError):
            return cls()
        game = table.get("game")
        return cls.from_keys(table.get("id"), game if isinstance(game, dict) else {})

    @classmethod
    def from_keys(cls, save_id: object, game: Mapping[str, object]) -> Self:
        typed = {it.name: text for it in fields(cls) if isinstance(text := game.get(it.name), str)}
        values = {
            key: one_line(text)[:MAX_TITLE] if key.startswith("title") else text.strip().replace("\\", "/")
            for key, text in typed.items()
        }
        values["id"] = save_id if isinstance(save_id, str) and re.fullmatch(SAVE_ID, save_id) else ""
        values["title"] = values.get("title") or values.get("title_es", "")
        return cls(**{key: value for key, value in values.items() if value or key == "music"})

    @property
    def logo_file(self) -> str:
        """Under `assets/`. Empty if the logo is lettered from the title."""
        return self.logo or ("" if self.title else ENGINE_LOGO)

    @property
    def icon_file(self) -> str:
        """Under `assets/`. Empty if the icon is lettered from the title."""
        return self.icon or ("" if self.title else ENGINE_ICON)


def one_line(text: str) -> str:
    """With its accents composed, and one space for each run of blanks and control characters."""
    letters = unicodedata.normalize("NFC", text)
    return " ".join(
        "".join(" " if unicodedata.category(it) in ("Cc", "Cs") else it for it in letters).split()
    )


@cache
def exported_game() -> Identity | None:
    """The game that this program is, if it was exported with a title of its own."""
    identity = Identity.of(Project.bundled())
    return identity if identity.title and identity.id else None


def player_folder() -> Path:
    """Of saves and settings. An exported game's is named by its id, which outlasts a change of title."""
    game = exported_game()
    return user_folder(f"{game.id}-game") if game else user_folder()
