"""`campaign.toml`: the game's title, its stages, the modes that string them together, and the credits."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from common.balance.named import NamedRow
from common.identity import SAVE_ID, TITLE_MUSIC, TITLE_PICTURE, Identity, one_line
from common.limits import MAX_FORMER_IDS, MAX_LEVEL, MAX_PAR, MAX_ROWS, MAX_TITLE
from common.project import Project
from common.tables import (
    CHANCE,
    FileName,
    Id,
    RuleError,
    Table,
    TableError,
    TableFile,
    by_plain_id,
    column,
)
from common.text import N_, msg, unknown_name

VERSION = 2
MAP_SIZE = 480, 270
"""The journey's picture is fitted to this, and a stage's place is a pixel of it."""
_FIRST_KEYS = {
    "": {"version", "id", "stages", "modes", "credits"},
    "stages": {"name", "name_es", "map"},
    "modes": {"name", "name_es", "text", "text_es", "stages", "levelling", "xp_share", "saved"},
    "credits": {"picture", "lines", "lines_es"},
}
"""All that version 1 has. Version 2 only adds keys, whose defaults play as version 1 did."""

_Lines = Annotated[
    tuple[str, ...], BeforeValidator(lambda typed: typed.splitlines() if isinstance(typed, str) else typed)
]
_Title = Annotated[
    str,
    Field(max_length=MAX_TITLE),
    BeforeValidator(lambda typed: one_line(typed) if isinstance(typed, str) else typed),
]


class GameRow(Table):
    title: _Title = column(N_("Title"), N_("On the title screen, the window and the export"), default="")
    title_es: _Title = column(N_("Spanish title"), N_("The title in Spanish. Empty: the title"), default="")
    logo: FileName = column(N_("Logo"), N_("An image under assets/. Empty: the title, lettered"), default="")
    picture: FileName = column(N_("Title picture"), N_("An image under assets/"), default=TITLE_PICTURE)
    icon: FileName = column(N_("Icon"), N_("An image under assets/. Empty: the title's initial"), default="")
    music: str = column(N_("Title music"), N_("Empty: silence"), refers_to="music", default=TITLE_MUSIC)


class _RenamedRow(NamedRow):
    former_ids: tuple[Id, ...] = Field(default=(), max_length=MAX_FORMER_IDS)
    """By which older saves know it."""


class StageScenes(Table):
    """Ids in `scenes.toml`, or empty."""

    before: Id = column(N_("Scene before"), N_("Shown before the stage"), refers_to="scene", default="")
    after: Id = column(N_("Scene after"), N_("Shown once the stage is won"), refers_to="scene", default="")


class StageRow(_RenamedRow):
    map: FileName = column(N_("Map"), N_("Its TMX file, under levels/"))
    par: float = column(
        N_("Par"),
        N_("Seconds, or a battle's rounds, that earn full marks for pace. 0: pace does not count"),
        0,
        MAX_PAR,
        default=0,
    )
    party_level: int = column(
        N_("Party's level"),
        N_("The level at which Skirmish starts the party on this battle, with its points spent evenly"),
        1,
        MAX_LEVEL,
        default=1,
    )
    place: tuple[int, int] | None = None
    """On the journey's map. `None` leaves it to `common.journey`."""

    @field_validator("place", mode="before")
    @classmethod
    def _on_the_map(cls, typed: object) -> object:
        across, down = (side - 1 for side in MAP_SIZE)
        match typed:
            case None:
                return None
            case [int(x), int(y)] if 0 <= x <= across and 0 <= y <= down:
                return x, y
        raise RuleError(msg("must be two whole numbers, from [0, 0] to [{x}, {y}]", x=across, y=down))


class ModeRow(_RenamedRow):
    text: str = column(N_("Text"), N_("One line about it, for the title screen"), default="")
    text_es: str = column(N_("Spanish text"), N_("What it says in Spanish. Empty: the text"), default="")
    stages: tuple[Id, ...] = column(N_("Stages"), N_("The ids of its stages, in the order of play"))
    levelling: bool = column(N_("Levelling"), N_("Whether enemies give XP"), default=True)
    xp_share: float = column(
        N_("XP share"),
        N_("Of the XP that a character earns, what each of the others gains too"),
        0,
        1,
        CHANCE,
        default=0,
    )
    saved: bool = column(N_("Saved"), N_("Whether it is played in a save slot"), default=True)
    difficulty: Id = column(
        N_("Own difficulty"),
        N_("A row of the table's difficulties that is in force in this mode, besides the player's choice"),
        refers_to="difficulty",
        default="",
    )
    journey: bool = column(
        N_("Journey"),
        N_("Whether it has a map with stage select, results with a rank, and time trials"),
        default=False,
    )
    second_difficulty: Id = column(
        N_("Second playthrough"),
        N_("A row of the table's difficulties that is also in force when a finished journey begins again"),
        refers_to="difficulty",
        default="",
    )
    scenes: Mapping[str, StageScenes] = Field(default_factory=dict, max_length=MAX_ROWS)
    """By the id of a stage, which may be a side stage."""

    def scenes_of(self, stage: str) -> StageScenes:
        return self.scenes.get(stage) or StageScenes()

    @field_validator("scenes")
    @classmethod
    def _plain_ids(cls, scenes: Mapping[str, StageScenes]) -> dict[str, StageScenes]:
        return by_plain_id(scenes)


class JourneyRow(Table):
    picture: FileName = column(N_("Map picture"), N_("An image under assets/"), default="pictures/land.png")
    music: str = column(N_("Map music"), N_("Empty: silence"), refers_to="music", default=TITLE_MUSIC)


class Credits(Table):
    picture: FileName = column(N_("Picture"), N_("An image under assets/"), default="pictures/creators.png")
    lines: _Lines = column(N_("Lines"), N_("The text under the picture"), default=())
    lines_es: _Lines = column(N_("Spanish lines"), N_("The text in Spanish. Empty: the lines"), default=())
    music: str = column(N_("Ending music"), N_("Empty: silence"), refers_to="music", default="ending")


class CampaignTable(TableFile):
    NEWEST_VERSION = VERSION

    version: Literal[1, 2]
    id: str = Field(default="", pattern=SAVE_ID)
    """Names the folder of its saves. Without it, they belong to the project's place on disk."""
    game: GameRow = Field(default_factory=GameRow)
    stages: Mapping[str, StageRow] = Field(default_factory=dict)
    modes: Mapping[str, ModeRow] = Field(default_factory=dict)
    journey: JourneyRow = Field(default_factory=JourneyRow)
    credits: Credits = Field(default_factory=Credits)

    @property
    def identity(self) -> Identity:
        return Identity.from_keys(self.id, self.game.model_dump())

    @property
    def pictures(self) -> dict[tuple[str, ...], str]:
        """The files under `assets/` that it names, by their keys."""
        named = {("game", key): getattr(self.game, key) for key in ("logo", "picture", "icon")}
        if any(mode.journey for mode in self.modes.values()):
            named["journey", "picture"] = self.journey.picture
        return {**{key: it for key, it in named.items() if it}, ("credits", "picture"): self.credits.picture}

    def missing_files(self, project: Project) -> list[TableError]:
        """The maps that a mode plays, and the pictures, where they do not exist."""
        played = dict.fromkeys(stage for mode in self.modes.values() for stage in mode.stages)
        files: dict[tuple[str, ...], Path] = {
            ("stages", stage, "map"): project.levels / self.stages[stage].map for stage in played
        }
        files |= {
            key: project.assets / it for key, it in self.pictures.items() if not project.asset(it).is_file()
        }
        return [
            TableError(project.campaign_file, msg("no such file: {file}", file=file), key)
            for key, file in files.items()
            if not file.is_file()
        ]

    def stage_of(self, project: Project, map_file: Path) -> StageRow:
        """A row for any map, with the names that this table gives it or else the file's own."""
        file = map_file.resolve()
        rows = (row for row in self.stages.values() if (project.levels / row.map).resolve() == file)
        return next(rows, None) or StageRow.model_construct(map=str(file), name=map_file.stem)

    @field_validator("stages", "modes")
    @classmethod
    def _plain_ids(cls, rows: Mapping[str, NamedRow]) -> dict[str, NamedRow]:
        return by_plain_id(
            {
                typed: row if row.name else row.model_copy(update={"name": typed})
                for typed, row in rows.items()
            }
        )

    @model_validator(mode="after")
    def _check_modes(self) -> Self:
        for name, mode in self.modes.items():
            if not mode.stages:
                raise RuleError(msg("a mode needs at least one stage"), "modes", name, "stages")
            for stage in mode.stages:
                if stage not in self.stages:
                    raise RuleError(unknown_name(msg("stage"), stage, self.stages), "modes", name, "stages")
            for stage in mode.scenes:
                if stage not in self.stages:
                    raise RuleError(unknown_name(msg("stage"), stage, self.stages), "modes", name, "scenes")
        return self


def current_id(rows: Mapping[str, StageRow] | Mapping[str, ModeRow], saved: str) -> str:
    """The id today of the row that a save names."""
    renamed = (name for name, row in rows.items() if saved in row.former_ids)
    return saved if saved in rows else next(renamed, saved)


def outgrows_version_1(data: Mapping[str, Any]) -> bool:
    """Whether the keys of a file that says `version = 1` include one that came later."""

    def rows(section: str) -> list[object]:
        found = data.get(section) if section else data
        return (
            list(found.values()) if section in ("stages", "modes") and isinstance(found, Mapping) else [found]
        )

    return str(data.get("version")) == "1" and any(
        isinstance(row, Mapping) and not keys.issuperset(row)
        for section, keys in _FIRST_KEYS.items()
        for row in rows(section)
    )
