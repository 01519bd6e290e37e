"""Long work as small tasks, which a command or a window runs wherever it likes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from common.errors import InputError

Task = Callable[[], object]


class Order(NamedTuple):
    task: Task
    keep: Callable[[Any], None]
    """Takes what the task returns, or the `InputError` that it raises."""
    seed: int
    is_quick: bool = False


class Step(Protocol):
    def waiting(self) -> Mapping[bytes, Order]:
        """Those that can start now, each by a key that says what it will return. None, once it is done."""

    @property
    def progress(self) -> tuple[int, int]:
        """Tasks done, and in all."""


class Plan:
    """The results depend on neither the order nor the grouping in which its tasks are run."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._steps: Iterator[Step] = iter(steps)
        self.step: Step | None = None
        self.is_done = False

    def waiting(self) -> list[Order]:
        """In the seeds' order. It moves on by one step at most, so there may be none before it is done."""
        orders = self.step.waiting() if self.step else {}
        if not orders:
            self.step = next(self._steps, None)
            self.is_done = self.step is None
            orders = self.step.waiting() if self.step else {}
        return sorted(orders.values(), key=lambda it: it.seed)

    def run(self, run_all: Callable[[Sequence[Task]], Iterable[object]] | None = None) -> None:
        """To the end, in this process unless `run_all` does better."""
        while not self.is_done:
            if orders := self.waiting():
                tasks: list[Task] = [partial(attempt, it.task) for it in orders]
                results = run_all(tasks) if run_all else (task() for task in tasks)
                for order, result in zip(orders, results, strict=True):
                    order.keep(result)


def attempt(task: Task) -> object:
    try:
        return task()
    except InputError as error:
        return error


def attempt_each(tasks: Iterable[Task]) -> list[object]:
    return [attempt(it) for it in tasks]
