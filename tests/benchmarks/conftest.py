"""Benchmarks report figures beside their goals and never fail on speed. `make bench` prints the table."""

import gc
import io
import subprocess
import tarfile
import time

import pytest

_RELEASE = "35341fc"
_ROWS = pytest.StashKey[list]()


def best_seconds(work, rounds):
    """The least disturbed of several runs, after one that warms the caches."""
    work()
    times = []
    for _ in range(rounds):
        gc.collect()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


@pytest.fixture
def as_installed(monkeypatch, tmp_path_factory):
    """Commands keep their compiled bytecode, as installed ones and their peers do."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))


@pytest.fixture(scope="session")
def released(request, tmp_path_factory):
    """A folder that holds the first release, as a peer."""
    archive = subprocess.run(["git", "archive", _RELEASE], cwd=request.config.rootpath, capture_output=True)
    if archive.returncode:
        pytest.skip("the git history is not here")
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


@pytest.fixture
def seconds():
    """`seconds(work, rounds=5)`: how long `work()` takes."""
    return lambda work, rounds=5: best_seconds(work, rounds)


@pytest.fixture
def report(request):
    """`report(what, value, unit, at_least=… or at_most=…, detail=…)` adds a row to the table."""

    def add(what, value, unit, *, at_least=None, at_most=None, detail=""):
        met = value >= at_least if at_most is None else value <= at_most
        goal = f"≥ {at_least:g}" if at_most is None else f"≤ {at_most:g}"
        row = (what, f"{value:,.2f} {unit}", goal, "met" if met else "MISSED", detail)
        request.config.stash.setdefault(_ROWS, []).append(row)

    return add


@pytest.fixture
def compare(report):
    """`compare(what, ours, peer, at_least=…)` reports how many times faster `ours()` is than `peer()`;
    with `at_most=…`, how many times the peer's cost it has."""

    def run(what, ours, peer, *, at_least=None, at_most=None, rounds=5):
        # Alternating the two spreads any drift in the machine's speed over both.
        pairs = [(best_seconds(ours, 1), best_seconds(peer, 1)) for _ in range(rounds)]
        mine, theirs = (min(times) for times in zip(*pairs, strict=True))
        detail = f"{mine * 1000:,.2f} ms against {theirs * 1000:,.2f} ms"
        if at_most is None:
            report(what, theirs / mine, "× as fast", at_least=at_least, detail=detail)
        else:
            report(what, mine / theirs, "× the cost", at_most=at_most, detail=detail)

    return run


def pytest_terminal_summary(terminalreporter, config):
    rows = config.stash.get(_ROWS, [])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        terminalreporter.write_line("  ".join(map(str.ljust, row, widths)).rstrip())
