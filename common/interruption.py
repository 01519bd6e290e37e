"""Lets long work end early and tidily, when whoever asked for it no longer wants it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_unwanted: ContextVar[Callable[[], object]] = ContextVar("is_unwanted", default=bool)


class Interrupted(Exception):
    pass


@contextmanager
def interrupted_when(is_unwanted: Callable[[], object]) -> Iterator[None]:
    token = _is_unwanted.set(is_unwanted)
    try:
        yield
    finally:
        _is_unwanted.reset(token)


def stop_if_unwanted() -> None:
    """Call it often, and only where nothing that outlives the work is half changed."""
    if _is_unwanted.get()():
        raise Interrupted
