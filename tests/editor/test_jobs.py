import multiprocessing
import operator
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from common.errors import InputError
from common.interruption import stop_if_unwanted
from common.level import Level
from editor.jobs import Job
from editor.workers import Pool, WorkerError, run_all

SQUARES = [partial(operator.mul, number, number) for number in range(20)]


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_command_gets_the_same_results_from_any_number_of_workers(jobs):
    assert list(run_all(SQUARES, jobs)) == [number * number for number in range(20)]


def test_bad_input_met_by_a_worker_is_still_bad_input():
    with pytest.raises(InputError, match=r"absent\.tmx"):
        list(run_all([partial(Level.load, Path("absent.tmx"))] * 2, 2))


def test_a_task_that_kills_every_worker_is_an_error_and_not_a_hang():
    with pytest.raises(WorkerError):
        list(run_all([partial(os._exit, 1)] * 2, 2))


def replies_of(pool):
    replies = []
    while pool.busy:
        replies += [reply for _, reply in pool.collect(timeout=30)]
    return replies


@pytest.mark.parametrize("moment", ["starting", "idle", "working"])
def test_a_new_worker_takes_the_task_of_one_that_is_killed(moment):
    others = set(multiprocessing.active_children())
    with closing(Pool(1)) as pool:
        if moment != "starting":
            pool.submit([int])
            replies_of(pool)
        pool.submit([partial(time.sleep, 0.2), partial(str, "done")])
        if moment != "idle":
            pool.collect(timeout=0)
        [worker] = set(multiprocessing.active_children()) - others
        worker.kill()
        worker.join()
        assert replies_of(pool) == [(0, None, None), (1, "done", None)]


def test_work_fails_while_no_worker_can_start_and_runs_once_one_can(monkeypatch):
    def refuse(_process):
        raise BlockingIOError

    with closing(Pool(2)) as pool:
        with monkeypatch.context() as patched:
            patched.setattr("multiprocessing.context.SpawnProcess.start", refuse)
            pool.submit([int])
            assert [type(reply.error) for reply in replies_of(pool)] == [WorkerError]
        pool.submit([int])
        assert replies_of(pool) == [(0, 0, None)]


def test_a_stream_of_new_work_does_not_shut_out_older_work():
    with closing(Pool(1)) as pool:
        old, ended = pool.submit([int]), []
        while len(ended) < 10:
            pool.submit([int])
            ended += [batch for batch, _ in pool.collect(timeout=30)]
        assert old in ended


def test_work_on_a_topic_goes_back_to_its_worker():
    with closing(Pool(2)) as pool:

        def worker_of(*topics):
            batches, pids = {pool.submit([os.getpid], topic): topic for topic in topics}, {}
            while pool.busy:
                pids |= {batches[batch]: reply.value for batch, reply in pool.collect(timeout=30)}
            return pids

        while len(set((first := worker_of(*(object() for _ in range(2)))).values())) < 2:
            pass  # Until both have started.
        assert all(worker_of(topic) == {topic: pid} for topic, pid in first.items())


def test_a_cancelled_search_stops_and_its_worker_lives_on(monkeypatch):
    monkeypatch.setattr("editor.workers._GRACE_SECONDS", 60)
    with closing(Pool(2)) as pool:
        pool.submit([os.getpid], "map")
        [before] = replies_of(pool)
        endless = partial(exec, "while True: stop()", {"stop": stop_if_unwanted})
        batch = pool.submit([endless], "map")
        pool.collect(timeout=0)
        batch.cancel()
        pool.submit([os.getpid], "map")
        assert replies_of(pool) == [before]


def test_a_job_that_fails_says_so_and_stops_running(qtbot):
    job = Job()
    with qtbot.captureExceptions() as raised, qtbot.waitSignal(job.failed, timeout=30_000):
        job.start([partial(operator.truediv, 1, 0)])
    assert ([kind for kind, _, _ in raised], job.running) == ([ZeroDivisionError], False)


def test_results_stream_in_with_progress(qtbot):
    job, seen, steps = Job(), {}, []
    job.result.connect(seen.__setitem__)
    job.progress.connect(lambda done, total: steps.append((done, total)))
    with qtbot.waitSignal(job.finished, timeout=30_000) as finished:
        job.start(SQUARES)
    assert finished.args == [[seen[number] for number in range(20)]] == [[n * n for n in range(20)]]
    assert steps == [(done, 20) for done in range(21)]
    assert not job.running


def test_new_work_stops_stale_work_however_long_it_would_take(qtbot):
    job, seen = Job(), []
    job.result.connect(lambda _, value: seen.append(value))
    job.start([*SQUARES, *[partial(time.sleep, 600)] * 20])
    qtbot.waitUntil(lambda: len(seen) == len(SQUARES), timeout=30_000)
    with qtbot.waitSignal(job.finished, timeout=30_000):
        job.start([partial(str, "fresh")])
    assert seen[len(SQUARES) :] == ["fresh"]


def test_no_worker_outlives_an_editor_that_is_killed():
    program = """
import os, time
from functools import partial
from editor.workers import run_all
for _ in run_all([os.getpid, os.getpid, partial(time.sleep, 600)], 2):
    print("working", flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as editor:
        assert [editor.stdout.readline(), editor.stdout.readline()] == ["working\n"] * 2
        editor.kill()
        # The workers share this pipe, so it ends only when they have.
        assert editor.communicate(timeout=30)[0] == ""
