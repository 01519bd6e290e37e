import time
from itertools import islice
from statistics import median

from common.analysis.repair.flaws import flaws_of
from common.analysis.repair.search import MOST_OFFERED, repairs
from common.analysis.routes.survey import survey
from common.level import Level
from common.platformer.world import World
from common.project import Project
from tests.support.broken_levels import sound_and_broken
from tests.support.maps import shipped_balance


def search(tmx):
    return survey(Level.of(tmx), shipped_balance())


def fixes(tmx, reach):
    return repairs(tmx, shipped_balance(), reach, flaws_of(reach)[0], Project.bundled().tilesets())


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def test_broken_levels_are_repaired(report):
    sizes, offered = [], 0
    for seed in range(100):
        sound, tmx, reach = sound_and_broken(seed, search)
        assert search(sound).route
        found, before = list(islice(fixes(tmx, reach), MOST_OFFERED)), Level.of(tmx).terrain.solid
        for repair in found:
            with tmx.edit() as change:
                repair.apply(tmx)
            level = Level.of(tmx)
            change.undo()
            world = World(level, shipped_balance(), peaceful=True)
            for buttons in repair.route.inputs:
                world.step(buttons)
            assert world.outcome == "won", f"seed {seed}: {repair.title}"
            if repair is found[0]:
                sizes.append(max(repair.size, int((level.terrain.solid != before).sum())))
        offered += len(found)
    report(
        "Broken levels repaired", len(sizes), "of 100", at_least=95, detail=f"{offered} fixes, all replayed"
    )
    report(
        "Cells that the first fix changes",
        median(sizes),
        "(median)",
        at_most=4,
        detail=f"{max(sizes)} at most",
    )


def test_the_first_fix_against_a_full_search(report):
    """From the verdict. The search is of the level before it was broken, with no buttons to search."""
    ratios = []
    for seed in range(12):
        sound, tmx, reach = sound_and_broken(seed, search, columns=300, rows=40)
        full = min(cpu_seconds(lambda sound=sound: search(sound)) for _ in range(2))
        ratios.append(cpu_seconds(lambda tmx=tmx, reach=reach: next(fixes(tmx, reach))) / full)
    detail = f"the worst of 12; the median is {median(ratios):.1f}"
    report("The first fix of a 300×40 level", max(ratios), "full searches", at_most=5, detail=detail)
