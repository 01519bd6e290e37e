"""The balance page on the shipped project."""

import statistics
import time

import pytest

from common.analysis.predictions.battles import batch
from common.analysis.predictions.builds import party_at
from common.level import Level
from common.project import Project
from editor.balance.page import BalancePage
from editor.jobs import Job
from editor.theme import apply_theme
from editor.workers import run_all
from editor.workspace import Workspace
from tests.support.maps import shipped_balance

TWO_FRAMES_MS = 33.3


@pytest.fixture
def page(qapp, qtbot):
    apply_theme(qapp)
    page = BalancePage(Workspace(Project.bundled(), is_template=True))
    qtbot.addWidget(page, before_close_func=BalancePage.shut_down)
    page.resize(1366, 660)
    page.show()
    qtbot.waitExposed(page)
    return page


@pytest.mark.parametrize(
    ("panel", "key"),
    [
        ("xp_curve", "progression.base"),
        ("potions", "units.wolf.platform.drop_chance"),
        ("blows", "units.hero.atk"),
        ("jump", "movement.jump_height"),
    ],
)
def test_a_plot_follows_the_slider(qapp, page, report, panel, key):
    page.reveal(tuple(key.split(".")))
    page.show_panel(getattr(page, panel))
    slider, times = page.tables.slider.slider, []
    slider.setSliderDown(True)
    for move in range(41):
        start = time.thread_time()
        slider.setValue(slider.maximum() * (3 + move % 7) // 10)
        for _ in range(2):  # A scene's change asks for its repaint one turn of the loop later.
            qapp.processEvents()
        times.append(1000 * (time.thread_time() - start))
    slider.setSliderDown(False)
    detail = f"CPU time with painting; the slowest of 40 took {max(times[1:]):.1f} ms"
    report(f"Slider to plot: {panel}", statistics.median(times), "ms", at_most=TWO_FRAMES_MS, detail=detail)


def test_a_batch_gives_its_first_estimate(qtbot, page, report):
    """Once the workers have started, which they do as the page opens."""
    panel = page.battles
    qtbot.waitUntil(lambda: not any(job.running for job in page.findChildren(Job)), timeout=60_000)
    for workers, start_batch in (("first", lambda: page.show_panel(panel)), ("next", panel.run)):
        start = time.perf_counter()
        start_batch()
        qtbot.waitUntil(
            lambda: min((it.runs for it in panel.tallies.values()), default=0) > 0, timeout=60_000
        )
        report(f"A win rate for every build, {workers} batch", time.perf_counter() - start, "s", at_most=1)


def test_two_cores_share_a_batch(report):
    balance, level = shipped_balance(), Level.load(Project.bundled().levels / "gate.tmx")
    tasks = [task for _, task in batch(level, balance, party_at(2, balance), 300)]
    rates = []
    for jobs in (1, 2):
        start = time.perf_counter()
        rates.append(sum(tally.runs for tally in run_all(tasks, jobs)) / (time.perf_counter() - start))
    detail = f"{rates[1]:.0f} battles a second against {rates[0]:.0f}, starting the workers included"
    report("Battles on two cores against one", rates[1] / rates[0], "×", at_least=1.7, detail=detail)
