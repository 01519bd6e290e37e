"""`moonspire-editor package PROJECT OUT`"""

import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common.errors import InputError
from common.text import N_, Message, msg
from editor.location import Location
from game.language import _, say

ABOUT = N_("export the game as a folder that runs with no Python")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "project", type=Path, metavar="PROJECT", help=_("the folder that holds levels/ and assets/")
    )
    parser.add_argument("out", type=Path, metavar="OUT", help=_("a new or empty folder"))
    parser.add_argument(
        "--play-test", action="store_true", help=_("the game keeps a recording of each try, and says so")
    )


def run(options: Namespace) -> int:
    from tqdm import tqdm

    from editor.sharing.packaging import how_to_share, package

    location = Location.of(options.project)
    if location.map:
        raise InputError(location.map, msg('not a project: it needs the folders "levels" and "assets"'))
    with (
        _clearing_up_if_terminated(),
        tqdm(total=100, disable=None, leave=False, bar_format="{percentage:3.0f}% |{bar:30}| {desc}") as bar,
    ):

        def show(step: Message, percentage: int) -> None:
            bar.n = percentage
            bar.set_description_str(say(step))

        export = package(location.project, options.out, show, options.play_test)
    print(how_to_share(export))
    return 0


@contextmanager
def _clearing_up_if_terminated() -> Iterator[None]:
    """As after Ctrl+C."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
