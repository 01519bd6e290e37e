"""What the manual tells a programmer to do works."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from common import api

ROOT = Path(__file__).resolve().parents[1]
MANUAL = (ROOT / "docs" / "architecture.md").read_text("utf-8")
TRIAL = """
from common.analysis.bots.runs import play_runs
from common.analysis.routes.survey import survey
from common.level import Level
from common.project import Project
from common.tmx import Box
from editor.files.tiled_project import tiled_project_update
from tests.support.maps import platform_map, shipped_balance

rows = ["."] * 2 + ["........P."] + [".......###"] * 9 + [".S.....###", "#" * 10]
tmx, balance = platform_map("\\n".join(rows)), shipped_balance()
print(bool(survey(Level.of(tmx), balance).route))
tmx.object_layers[0].add_object("updraft", Box(64, 48, 32, 160))
level = Level.of(tmx)
print(bool(survey(level, balance).route), play_runs(level, balance, "average", [0])[0].outcome)
print(b'"updraft"' in b"".join(tiled_project_update(Project.bundled(), balance).values()))
"""


def test_the_recipe_for_a_device_gives_one_that_routes_bots_and_tiled_know(tmp_path):
    recipe = MANUAL.split("## Adding a device")[1].split("\n## ")[0]
    code, row = re.findall(r"```\w+\n(.*?)```", recipe, re.DOTALL)
    for folder in "common", "levels", "assets/tiles":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    file = tmp_path / re.search(r"Write `(.*?)`", recipe)[1]
    file.write_text(code, "utf-8")
    registry = file.with_name("__init__.py")
    line = "from common.platformer.devices.updraft import UpdraftRow\nAnyDeviceRow = Annotated[UpdraftRow |"
    registry.write_text(registry.read_text("utf-8").replace("AnyDeviceRow = Annotated[", line), "utf-8")
    with (tmp_path / "levels" / "balance.toml").open("a", encoding="utf-8") as table:
        table.write(f"\n{row}")
    places = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))}
    done = subprocess.run(
        [sys.executable, "-c", TRIAL], cwd=tmp_path, env=places, capture_output=True, text=True
    )
    assert done.stdout.split() == ["False", "True", "won", "True"], done.stderr


def test_the_public_names_are_those_that_the_api_lists():
    assert sorted(api.__all__) == sorted(name for name in vars(api) if not name.startswith("_"))
