"""`scenes.toml`: the story scenes, and the rounds in which a battle plays them. The file is optional."""

import re
from collections.abc import Mapping
from typing import Literal, Self

from pydantic import Field, field_validator

from common.errors import InputError
from common.limits import MAX_ROUND, MAX_ROWS, MAX_SCENE_LINES, MAX_SCENE_TEXT
from common.project import Project
from common.tables import FileName, Table, TableError, TableFile, by_plain_id
from common.text import msg, plain_name, unknown_name

_ROUND_KEY = re.compile(r"scene_([1-9][0-9]{0,8})")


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


class SceneTable(TableFile):
    NEWEST_VERSION = 1

    version: Literal[1]
    scenes: Mapping[str, StoryScene] = Field(default_factory=dict, max_length=MAX_ROWS)

    @classmethod
    def of(cls, project: Project) -> Self:
        return cls.load(project.scenes_file) if project.scenes_file.exists() else cls(version=1)

    def scene(self, name: str, project: Project) -> StoryScene:
        """Raises `InputError` if there is none of that name."""
        if name not in self.scenes:
            raise InputError(project.scenes_file, unknown_name(msg("scene"), name, self.scenes))
        return self.scenes[name]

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


def round_key(number: int) -> str:
    """The property of a battle map that names the scene with which that round begins."""
    return f"scene_{number}"


def round_scenes(properties: Mapping[str, object]) -> dict[int, str]:
    """Those that a battle map's properties name, in the order of their rounds."""
    found = ((_ROUND_KEY.fullmatch(plain_name(key)), plain_name(str(it))) for key, it in properties.items())
    return dict(sorted((int(key[1]), it) for key, it in found if key and it and int(key[1]) <= MAX_ROUND))


def scene_ids(project: Project) -> list[str]:
    """In the file's order. Raises `InputError` if the file is there and cannot be used."""
    return list(SceneTable.of(project).scenes)
