"""The balance page on the shipped project."""

import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from common.analysis.predictions.battles import batch
from common.analysis.predictions.builds import party_at
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.playthroughs.series import VisitCache
from common.analysis.predictions.playthroughs.study import Question, Study
from common.campaign_table import CampaignTable
from common.level import Level
from common.project import Project
from common.tmx import TmxMap
from editor.balance.page import BalancePage
from editor.theme import apply_theme
from editor.workers import run_all
from editor.workspace import Workspace
from tests.support.maps import shipped_balance
from tests.support.short_story import short_story

HERE = Path(__file__).resolve().parent


@pytest.fixture(scope="module")
def sliders(released, tmp_path_factory):
    """Today's balance page and the first release's, each in a process of its own, on four stages."""
    today = short_story(tmp_path_factory.mktemp("today")).root
    command = [sys.executable, HERE / "slider_to_plot.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with (
        subprocess.Popen([*command, today], cwd=HERE.parents[1], **pipes) as ours,
        subprocess.Popen([*command, released], cwd=released, **pipes) as old,
    ):
        yield ours, old


@pytest.fixture
def page(qapp, qtbot, tmp_path):
    apply_theme(qapp)
    page = BalancePage(Workspace(short_story(tmp_path)))
    qtbot.addWidget(page, before_close_func=BalancePage.shut_down)
    page.resize(1366, 660)
    page.show()
    qtbot.waitExposed(page)
    return page


@pytest.mark.parametrize("panel", ["xp_curve", "potions", "blows", "jump"])
def test_a_plot_follows_the_slider(sliders, report, panel):
    rounds = [[_answer(it, panel) for it in sliders] for _ in range(3)]
    ours, old = map(min, zip(*rounds, strict=True))
    detail = f"{ours:.1f} ms against {old:.1f} ms of CPU time, with painting"
    report(f"Slider to plot, beside the release: {panel}", ours / old, "× the cost", at_most=1, detail=detail)


def _answer(process, panel):
    print(panel, file=process.stdin)
    return float(process.stdout.readline())


def test_a_battle_gives_its_first_estimate(qtbot, page, report):
    """Once the workers have started, which they do as the page opens."""
    qtbot.waitUntil(lambda: page.playthroughs.cache.added > 2, timeout=60_000)
    page.show_panel(page.jump)
    qtbot.waitUntil(lambda: not page.playthroughs.running, timeout=60_000)
    page.inputs.workspace.balance.set(("units", "hero", "hp"), 11, "Change every stage")
    summary, start = page.battles.summary, time.perf_counter()
    page.show_panel(page.battles)
    qtbot.waitUntil(lambda: all(summary.item(row, 0).text() != "…" for row in range(5)), timeout=60_000)
    report("A first win rate for every build", time.perf_counter() - start, "s", at_most=1)


def test_a_change_to_one_battles_foe_plays_only_from_there(report, tmp_path):
    """In the battle before the last stage, a foe becomes worth more XP, so the party leaves it changed."""
    project = short_story(tmp_path)
    story = Outlook.of_mode(shipped_balance(), CampaignTable.load(project.campaign_file), "story", project)
    place = max(at for at, it in enumerate(story.stages[:-1]) if it.level.mode == "battle")
    battle, cache = story.stages[place], VisitCache()
    tmx = TmxMap.load(battle.level.path)
    foe = next(it for it in tmx.objects if it.kind in story.balance.units.keys() - story.balance.characters)
    foe.set_property("level", 12)
    stages = [battle._replace(level=Level.of(tmx)) if it is battle else it for it in story.stages]

    def play(outlook):
        study, played, start = Study(outlook, range(3), cache), Counter(), time.process_time()
        while tasks := study.work(Question("average")).tasks.values():
            for task in tasks:
                played[task.setting.stage.id] += 1
                study.take(task, task())
        return played, time.process_time() - start

    (first, whole), (again, part) = play(story), play(replace(story, stages=tuple(stages)))
    earlier = sum(again[it.id] for it in story.stages[:place])
    detail = (
        f"played again: {dict(again)}, of {first.total()} at first; {part:.1f} s of CPU against {whole:.1f} s"
    )
    assert again[battle.id]
    report(
        "Earlier stages played again after a change to one foe", earlier, "stages", at_most=0, detail=detail
    )


def test_two_cores_share_a_batch(report):
    balance, level = shipped_balance(), Level.load(Project.bundled().levels / "gate.tmx")
    tasks = [task for _, task in batch(level, balance, party_at(7, balance), 300)]
    rates = []
    for jobs in (1, 2):
        start = time.perf_counter()
        rates.append(sum(tally.runs for tally in run_all(tasks, jobs)) / (time.perf_counter() - start))
    detail = f"{rates[1]:.0f} battles a second against {rates[0]:.0f}, starting the workers included"
    report("Battles on two cores against one", rates[1] / rates[0], "×", at_least=1.7, detail=detail)
