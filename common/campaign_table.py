"""`campaign.toml`: the stages, the modes that string them together, and the credits."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from common.balance.named import NamedRow
from common.project import Project
from common.tables import (
    CHANCE,
    FileName,
    Id,
    RuleError,
    Table,
    TableError,
    by_plain_id,
    column,
    load_table,
    parse_toml,
    validate,
)
from common.text import N_, msg, unknown_name

_VERSION = 1

_Lines = Annotated[
    tuple[str, ...], BeforeValidator(lambda typed: typed.splitlines() if isinstance(typed, str) else typed)
]


class StageRow(NamedRow):
    map: FileName = column(N_("Map"), N_("Its TMX file, under levels/"))


class ModeRow(NamedRow):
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


class Credits(Table):
    picture: FileName = column(N_("Picture"), N_("An image under assets/"), default="pictures/creators.png")
    lines: _Lines = column(N_("Lines"), N_("The text under the picture"), default=())
    lines_es: _Lines = column(N_("Spanish lines"), N_("The text in Spanish. Empty: the lines"), default=())


class CampaignTable(Table):
    version: Literal[1]
    id: str = Field(default="", pattern=r"^[\w-]{0,64}$")
    """Names the folder of its saves. Without it, they belong to the project's place on disk."""
    stages: Mapping[str, StageRow] = Field(default_factory=dict)
    modes: Mapping[str, ModeRow] = Field(default_factory=dict)
    credits: Credits = Field(default_factory=Credits)

    @classmethod
    def load(cls, file: Path) -> Self:
        return load_table(cls, file, _VERSION)

    @classmethod
    def parse(cls, text: str, file: Path | None = None) -> Self:
        return validate(cls, parse_toml(text, file, _VERSION), file)

    def missing_files(self, project: Project) -> list[TableError]:
        """The maps that a mode plays, and the credits' picture, where they do not exist."""
        played = dict.fromkeys(stage for mode in self.modes.values() for stage in mode.stages)
        files: dict[tuple[str, ...], Path] = {
            ("stages", stage, "map"): project.levels / self.stages[stage].map for stage in played
        }
        if not project.asset(self.credits.picture).is_file():
            files["credits", "picture"] = project.assets / self.credits.picture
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
        return self
