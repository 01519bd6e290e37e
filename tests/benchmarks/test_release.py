"""Today's rules beside the first release's, each in a process of its own, turn and turn about."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
WORK = {
    "cemetery": "A tick of the cemetery",
    "castle": "A tick of the castle",
    "reach": "Reach of a 300×40 level",
}


@pytest.mark.parametrize(("name", "rounds"), [("cemetery", 15), ("castle", 15), ("reach", 9)])
def test_beside_the_release(name, rounds, released, report):
    command = [sys.executable, Path(__file__).with_name("beside_release.py"), released]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with (
        subprocess.Popen(command, cwd=ROOT, **pipes) as ours,
        subprocess.Popen(command, cwd=released, **pipes) as old,
    ):
        pairs = [[_seconds(it, name) for it in (ours, old)] for _ in range(rounds)]
    mine, theirs = map(min, zip(*pairs, strict=True))
    detail = f"{mine * 1000:,.1f} ms against {theirs * 1000:,.1f} ms"
    report(f"{WORK[name]}, beside the release", mine / theirs, "× the cost", at_most=1.25, detail=detail)


def _seconds(process, name):
    print(name, file=process.stdin)
    return float(process.stdout.readline())
