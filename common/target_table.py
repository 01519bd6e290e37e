"""`targets.toml`: the figures that a designer wants playthroughs to come to. The game never reads it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from common.limits import MAX_ROWS, MAX_TARGETS
from common.project import Project
from common.skills import Skill
from common.tables import Id, Ids, RuleError, Table, TableFile, column
from common.text import N_, msg

VERSION = 1
LARGEST = 9999

FigureId = Literal[
    "first_try",
    "tries",
    "minutes",
    "hp_lost",
    "level",
    "level_at_boss",
    "finished",
    "no_potion",
    "potions_dropped",
    "jump_length",
    "exploits",
    "best_build",
]


class FigureKind(NamedTuple):
    title: str
    """Untranslated."""
    keys: tuple[str, ...]
    """Those that a target for it may have, besides `figure`, `mode` and `difficulty`."""
    is_share: bool = False
    needs_stage: bool = False


_RANGE = "at_least", "at_most"
_PLAYED = "skill", *_RANGE
FIGURES: Mapping[FigureId, FigureKind] = {
    "first_try": FigureKind(N_("Won at the first try"), ("stage", *_PLAYED), is_share=True, needs_stage=True),
    "tries": FigureKind(N_("Tries"), ("stage", *_PLAYED), needs_stage=True),
    "minutes": FigureKind(N_("Minutes"), ("stage", *_PLAYED)),
    "hp_lost": FigureKind(N_("HP lost in the first try"), ("stage", *_PLAYED), needs_stage=True),
    "level": FigureKind(N_("Level on arrival"), ("stage", "unit", *_PLAYED), needs_stage=True),
    "level_at_boss": FigureKind(N_("The hero's level at the last boss"), _PLAYED),
    "finished": FigureKind(N_("Finished the mode"), _PLAYED, is_share=True),
    "no_potion": FigureKind(
        N_("Chance that no potion drops"), ("stage", *_RANGE), is_share=True, needs_stage=True
    ),
    "potions_dropped": FigureKind(N_("Potions expected to drop"), ("stage", *_RANGE), needs_stage=True),
    "jump_length": FigureKind(N_("The double jump's length in tiles"), _RANGE),
    "exploits": FigureKind(N_("No exploit"), ("stages",)),
    "best_build": FigureKind(N_("No build is best everywhere"), ("stages", "skill")),
}


class TargetRow(Table):
    figure: FigureId
    mode: Id = ""
    """Empty: the first with levelling."""
    stage: Id = ""
    stages: Ids = Field(default=(), max_length=MAX_ROWS)
    """Empty: all of the mode's."""
    unit: Id = ""
    """Empty: the hero."""
    skill: Skill = "average"
    difficulty: Id = ""
    at_least: float | None = column(N_("At least"), N_("Empty: no limit"), 0, LARGEST, default=None)
    at_most: float | None = column(N_("At most"), N_("Empty: no limit"), 0, LARGEST, default=None)

    @property
    def kind(self) -> FigureKind:
        return FIGURES[self.figure]

    @property
    def has_range(self) -> bool:
        """If not, its figure counts faults, and there must be none."""
        return "at_most" in self.kind.keys

    def miss(self, figure: float) -> float:
        """How far a figure is above the range, or below it if negative."""
        most = self.at_most if self.has_range else 0
        if most is not None and figure > most:
            return round(figure - most, 9)
        return round(min(figure - (self.at_least or 0), 0), 9)

    @model_validator(mode="after")
    def _check(self) -> Self:
        kind = self.kind
        for key in self.model_dump(exclude_defaults=True):
            if key not in ("figure", "mode", "difficulty", *kind.keys):
                raise RuleError(msg('means nothing for the figure "{figure}"', figure=self.figure), key)
        if kind.needs_stage and not self.stage:
            raise RuleError(msg("this key is missing"), "stage")
        limits = {key: it for key in _RANGE if (it := getattr(self, key)) is not None}
        if self.has_range and not limits:
            raise RuleError(msg("a target needs a least value, a greatest one, or both"))
        for key, limit in limits.items():
            if kind.is_share and limit > 1:
                raise RuleError(msg("a share is from 0 to 1, not {value:g}", value=limit), key)
        if list(limits.values()) != sorted(limits.values()):
            raise RuleError(msg("the least value is above the greatest"), "at_least")
        return self


class TargetTable(TableFile):
    NEWEST_VERSION = VERSION

    version: Literal[1]
    targets: tuple[TargetRow, ...] = Field(default=(), max_length=MAX_TARGETS)

    @classmethod
    def of(cls, project: Project) -> Self:
        """The file is optional."""
        return cls.load(project.targets_file) if project.targets_file.exists() else cls(version=1)
