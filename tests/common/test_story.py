import shutil
from pathlib import Path

import pytest

from common.errors import InputError
from common.project import Project
from common.story import SceneTable, scene_ids

FIRST = Path(__file__).parents[1] / "fixtures" / "version-1" / "scenes.toml"
LINE = "[[scenes.a.lines]]\n"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "levels").mkdir()
    return Project(tmp_path)


def test_the_file_is_optional_and_one_of_the_first_format_opens(project):
    assert scene_ids(project) == []
    shutil.copy(FIRST, project.scenes_file)
    table = SceneTable.of(project)
    assert (scene_ids(project), table.missing_files(project)) == (["ambush"], [])
    assert table.scenes["ambush"].lines[1].text_es == "Vuelve."


def test_missing_pictures_and_portraits_are_named(project):
    project.scenes_file.write_text(f'version = 1\n{LINE}text = "a"\npicture = "a.png"\nportrait = "nobody"')
    assert [it.key[-1] for it in SceneTable.of(project).missing_files(project)] == ["picture", "portrait"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 2", "newer"),
        (f'version = 1\n{LINE}text = "a"\nspeeker = "b"', "no such key"),
        (f'version = 1\n{LINE}speaker = "b"', "text"),
        (f'version = 1\n{LINE}text = "{"a" * 2001}"', "2,?000"),
        ("version = 1\n" + f'{LINE}text = "a"\n' * 201, "200"),
        ("version = 1\nscenes.a.lines = []", "must not be empty"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_the_cause(project, text, cause):
    project.scenes_file.write_text(text)
    with pytest.raises(InputError, match=cause):
        scene_ids(project)
