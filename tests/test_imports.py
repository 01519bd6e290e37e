"""Files that import each other have to be understood together, so such circles stay small."""

import grimp
import pytest

PACKAGES = ["common", "game", "editor", "assets.source"]
LARGEST_CIRCLE = 4


def circles(graph):
    """The largest sets of modules in which each imports all the others, directly or not."""
    imported = {module: graph.find_upstream_modules(module) for module in graph.modules}
    groups = {
        frozenset({module, *(other for other in others if module in imported[other])})
        for module, others in imported.items()
    }
    return sorted(sorted(group) for group in groups if len(group) > 1)


@pytest.mark.parametrize("package", PACKAGES)
def test_no_import_circle_has_more_than_four_files(package):
    graph = grimp.build_graph(package, cache_dir=None)
    assert [circle for circle in circles(graph) if len(circle) > LARGEST_CIRCLE] == []


def test_type_only_and_late_imports_close_a_circle(tmp_path, monkeypatch):
    (tmp_path / "ring").mkdir()
    for name, source in {
        "__init__": "",
        "a": "import ring.b",
        "b": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import ring.c",
        "c": "def late():\n    import ring.a",
        "outside": "import ring.a",
    }.items():
        (tmp_path / "ring" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert circles(grimp.build_graph("ring", cache_dir=None)) == [["ring.a", "ring.b", "ring.c"]]
