"""Finding a map's problems, against taking the snapshot that every edit of it needs anyway."""

import time

import pytest

from common.analysis.checks import map_problems
from common.level import Level
from common.project import Project
from common.tmx import TmxMap
from editor.problems.art import ArtCheck
from tests.support.maps import platform_map, shipped_balance


@pytest.mark.parametrize(("mistakes", "kind"), [("one mistake", "wlof"), ("all different", "plant{}")])
def test_the_problems_of_50_000_objects(report, mistakes, kind):
    small = platform_map("....\n....\n....\nS..P\n####")
    objects = "".join(f'<object id="{n}" type="{kind.format(n)}" x="8" y="8"/>' for n in range(3, 50_000))
    tmx = TmxMap.parse(
        small.to_bytes().replace(b"</objectgroup>", f"{objects}</objectgroup>".encode()), small.path
    )
    balance, art = shipped_balance(), ArtCheck(Project.bundled())
    start = time.process_time()
    level = Level.of(tmx)
    middle = time.process_time()
    assert map_problems(tmx, level, balance, art)
    checking, snapshot = time.process_time() - middle, middle - start
    detail = f"{checking:.2f} s against {snapshot:.2f} s of CPU"
    report(
        f"Problems of 50,000 objects, {mistakes}",
        checking / snapshot,
        "× the snapshot",
        at_most=1.5,
        detail=detail,
    )
