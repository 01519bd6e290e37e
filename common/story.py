"""`scenes.toml`: the story scenes that triggers play. A project need not have one."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, field_validator

from common.limits import MAX_ROWS, MAX_SCENE_LINES, MAX_SCENE_TEXT
from common.project import Project
from common.tables import FileName, Table, TableError, by_plain_id, load_table
from common.text import msg

_VERSION = 1


class SceneLine(Table):
    speaker: str = Field(default="", max_length=MAX_SCENE_TEXT)
    """A unit's id, which gives its name and portrait, or any name. Empty for narration."""
    speaker_es: str = Field(default="", max_length=MAX_SCENE_TEXT)
    portrait: str = ""
    """A sprite."""
    picture: FileName = ""
    """An image under `assets/` that fills the screen."""
    text: str = Field(max_length=MAX_SCENE_TEXT)
    text_es: str = Field(default="", max_length=MAX_SCENE_TEXT)


class StoryScene(Table):
    lines: tuple[SceneLine, ...] = Field(min_length=1, max_length=MAX_SCENE_LINES)


class SceneTable(Table):
    version: Literal[1]
    scenes: Mapping[str, StoryScene] = Field(default_factory=dict, max_length=MAX_ROWS)

    @classmethod
    def load(cls, file: Path) -> Self:
        return load_table(cls, file, _VERSION)

    @classmethod
    def of(cls, project: Project) -> Self:
        return cls.load(project.scenes_file) if project.scenes_file.exists() else cls(version=1)

    def missing_files(self, project: Project) -> list[TableError]:
        """The pictures and portraits that do not exist."""
        files = {
            (name, key, file): None
            for name, scene in self.scenes.items()
            for line in scene.lines
            for key, file in (
                ("picture", line.picture),
                ("portrait", line.portrait and f"sprites/{line.portrait}.toml"),
            )
            if file and not project.asset(file).is_file()
        }
        return [
            TableError(
                project.scenes_file,
                msg("no such file: {file}", file=project.assets / file),
                ("scenes", name, "lines", key),
            )
            for name, key, file in files
        ]

    @field_validator("scenes")
    @classmethod
    def _plain_ids(cls, scenes: Mapping[str, StoryScene]) -> dict[str, StoryScene]:
        return by_plain_id(scenes)


def scene_ids(project: Project) -> list[str]:
    """In the file's order. Raises `InputError` if the file is there and cannot be used."""
    return list(SceneTable.of(project).scenes)
