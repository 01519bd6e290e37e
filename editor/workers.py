"""Worker processes for long sums. `editor.jobs` is the window's side of them, and `run_all` a command's."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing, suppress
from ctypes import c_bool
from dataclasses import dataclass, field
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, TypeVar, cast

from common.errors import InputError
from common.interruption import interrupted_when
from common.text import msg

_T = TypeVar("_T")
Task = Callable[[], _T]
"""A `functools.partial` of a function in `common`, so that a worker imports neither Qt nor pygame."""

# A cancelled task has this long to end by itself, which is cheaper than starting a new process.
_GRACE_SECONDS = 0.5
_MOST_WORKERS = 8
_MOST_TURNS_MISSED = 4
_MOST_DEATHS = 3  # On one task, or in each place while starting. The next would die in the same way.


class WorkerError(InputError):
    """Workers keep dying, as they do when a task needs more memory than there is."""


class Reply(NamedTuple):
    number: int
    """The task's place in its batch."""
    value: object
    error: Exception | None


@dataclass(eq=False)
class Batch:
    waiting: deque[tuple[int, Task[object]]]
    topic: Hashable = None
    cancelled_at: float | None = None
    deaths: Counter[int] = field(default_factory=Counter)
    """By task, the workers that have died on it."""
    turns_missed: int = 0
    """Since it was last served."""

    def cancel(self) -> None:
        self.waiting.clear()
        self.cancelled_at = time.monotonic()


class _Work(NamedTuple):
    batch: Batch
    number: int
    task: Task[object]


def usual_worker_count() -> int:
    return min(os.cpu_count() or 1, _MOST_WORKERS)


def run_all(tasks: Sequence[Task[_T]], jobs: int) -> Iterator[_T]:
    """Each task's result, in the tasks' order however many processes share them."""
    if jobs == 1 or len(tasks) == 1:
        yield from (task() for task in tasks)
        return
    early: dict[int, Reply] = {}
    with closing(Pool(jobs)) as pool:
        pool.submit(tasks)
        for number in range(len(tasks)):
            while number not in early:
                early |= {reply.number: reply for _, reply in pool.collect(timeout=None)}
            _, value, error = early.pop(number)
            if error:
                raise error
            yield cast(_T, value)


class Pool:
    """Unlike the standard library's, it can stop a running task, and it uses no thread: Python's collector
    could free a Qt object on one. The task of a worker that dies goes to a new one."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._batches: list[Batch] = []
        self._workers: list[_Worker] = []
        self._last_on: dict[Hashable, _Worker] = {}
        self._failed_starts = 0

    @property
    def busy(self) -> bool:
        return any(batch.waiting for batch in self._batches) or any(it.work for it in self._workers)

    def submit(self, tasks: Sequence[Task[object]], topic: Hashable = None) -> Batch:
        """Tasks with a `topic` go where the last one on it went, if that worker is free or about to be, so
        they can build on what it remembers."""
        self._batches.append(Batch(deque(enumerate(tasks)), topic))
        return self._batches[-1]

    def collect(self, timeout: float | None) -> list[tuple[Batch, Reply]]:
        """Keep the workers fed, and return the replies that come within `timeout`."""
        self._stop_stale_work()
        self._dispatch()
        if not (self._may_start or self._workers):
            return self._give_up()
        # Not the pipe alone: on Windows it stays open if its worker dies before taking its end.
        signs = {worker: (worker.pipe, worker.process.sentinel) for worker in self._workers}
        ready = set(wait([sign for pair in signs.values() for sign in pair], timeout) if signs else ())
        replies = [self._hear(worker) for worker, pair in signs.items() if ready.intersection(pair)]
        self._dispatch()
        return [(batch, reply) for batch, reply in filter(None, replies) if batch.cancelled_at is None]

    def close(self) -> None:
        """Stop every task, and return once the processes are gone."""
        self._batches.clear()
        for worker in list(self._workers):
            self._dismiss(worker)

    @property
    def _may_start(self) -> bool:
        return self._failed_starts < _MOST_DEATHS * self._size

    def _stop_stale_work(self) -> None:
        for worker in list(self._workers):
            cancelled_at = worker.work.batch.cancelled_at if worker.work else None
            worker.is_unwanted.value = cancelled_at is not None
            if cancelled_at and time.monotonic() - cancelled_at > _GRACE_SECONDS:
                self._dismiss(worker)

    def _dispatch(self) -> None:
        for worker in self._workers:
            batches = [
                it for it in reversed(self._batches) if it.waiting and self._awaited(it) in (None, worker)
            ]
            if batches and worker.started and not worker.work:
                # The newest of the least served, so that an edit does not queue behind a long batch.
                served = Counter(it.work.batch for it in self._workers if it.work)
                batch = min(batches, key=served.__getitem__)
                # But work that keeps renewing itself, as playthroughs do, must not shut out the older.
                oldest = max(reversed(batches), key=lambda it: it.turns_missed)
                if oldest.turns_missed >= _MOST_TURNS_MISSED and batch.topic is None:
                    batch = oldest
                for it in batches:
                    it.turns_missed = 0 if it is batch else it.turns_missed + 1
                worker.work = _Work(batch, *batch.waiting.popleft())
                worker.is_unwanted.value = False
                if batch.topic is not None:
                    self._last_on[batch.topic] = worker
                with suppress(OSError):  # It has died, which its pipe is about to show.
                    worker.pipe.send(worker.work.task)
        self._batches = [batch for batch in self._batches if batch.waiting]
        unmet = sum(len(it.waiting) for it in self._batches if not self._awaited(it))
        unmet -= sum(not it.started for it in self._workers)
        for _ in range(min(unmet, self._size - len(self._workers)) if self._may_start else 0):
            try:
                self._workers.append(_Worker())
            except OSError:
                self._failed_starts += 1

    def _awaited(self, batch: Batch) -> "_Worker | None":
        worker = self._last_on.get(batch.topic)
        if worker not in self._workers or (worker and worker.work and not worker.work.batch.cancelled_at):
            return None
        return worker

    def _hear(self, worker: "_Worker") -> tuple[Batch, Reply] | None:
        work, worker.work = worker.work, None
        try:
            if not worker.pipe.poll():
                raise EOFError
            value, error = worker.pipe.recv()
        except (EOFError, OSError):
            self._dismiss(worker)
            self._failed_starts += not worker.started
            return self._try_again(work) if work else None
        if not worker.started:
            worker.started, self._failed_starts = True, 0
        return (work.batch, Reply(work.number, value, error)) if work else None

    def _try_again(self, work: _Work) -> tuple[Batch, Reply] | None:
        batch, number, task = work
        batch.deaths[number] += 1
        if batch.deaths[number] >= _MOST_DEATHS:
            return batch, _failure(number)
        if batch.cancelled_at is None:
            batch.waiting.appendleft((number, task))
            self._batches += [] if batch in self._batches else [batch]
        return None

    def _give_up(self) -> list[tuple[Batch, Reply]]:
        """No worker will start, so fail what is waiting. The next batch tries afresh."""
        batches, self._batches, self._failed_starts = self._batches, [], 0
        return [(batch, _failure(number)) for batch in batches for number, _ in batch.waiting]

    def _dismiss(self, worker: "_Worker") -> None:
        self._workers.remove(worker)
        worker.process.kill()
        worker.process.join()
        worker.pipe.close()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.is_unwanted = context.RawValue(c_bool)
        """Asks its task to stop. A search does at once, and its worker is spared."""
        self.process = context.Process(target=_serve, args=(theirs, self.is_unwanted), daemon=True)
        self.process.start()
        theirs.close()
        self.started = False
        """Until it says so, sending it a large task would block."""
        self.work: _Work | None = None


def _failure(number: int) -> Reply:
    cause = msg("a background process keeps ending before its work is done. Memory may be short")
    return Reply(number, None, WorkerError(None, cause))


def _serve(pipe: Connection, is_unwanted: c_bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then stops its workers.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError), interrupted_when(lambda: is_unwanted.value):
        pipe.send((None, None))
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(task: Task[object]) -> tuple[object, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
