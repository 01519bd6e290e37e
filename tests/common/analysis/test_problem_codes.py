"""`Problem.code` has a default, for the programs that make their own. Ours must always give one."""

import ast
import re
from functools import cache

from common.project import Project

ROOT = Project.bundled().root


def makers(tree):
    """The place of `code` among the arguments of each function or class that takes one."""
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            names = [it.arg for it in node.args.args if it.arg != "self"]
            found[node.name] = names.index("code") if "code" in names else None
        elif isinstance(node, ast.ClassDef) and node.name in ("Problem", "Fault"):
            found[node.name] = [it.target.id for it in node.body if isinstance(it, ast.AnnAssign)].index(
                "code"
            )
    return found


@cache
def codes_given():
    """The expression that each call gives as the code, or `None`, by the call's place."""
    files = (file for package in ("common", "game", "editor") for file in (ROOT / package).rglob("*.py"))
    trees = {file: ast.parse(text) for file in files if "Severity" in (text := file.read_text("utf-8"))}
    anywhere = {name: at for tree in trees.values() for name, at in makers(tree).items() if at is not None}
    given = {}
    for file, tree in trees.items():
        known = anywhere | makers(tree)
        for call in (it for it in ast.walk(tree) if isinstance(it, ast.Call)):
            if (
                at := known.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
            ) is not None:
                code = [*call.args[at:], *(it.value for it in call.keywords if it.arg == "code"), None][0]
                given[f"{file.relative_to(ROOT)}:{call.lineno}:{call.col_offset}"] = code
    return given


def test_every_problem_is_made_with_a_code():
    assert len(codes_given()) > 50
    assert [place for place, code in codes_given().items() if not getattr(code, "value", code)] == []


def test_the_manual_lists_every_code_and_no_other():
    parts = (it for code in codes_given().values() if code for it in ast.walk(code))
    used = {it.value for it in parts if isinstance(it, ast.Constant)}
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    rows = manual.partition("### Problem codes")[2].partition("\n## ")[0]
    listed = {code for cell in re.findall(r"^\|([^|]*)", rows, re.M) for code in re.findall(r"`(\w+)`", cell)}
    assert (sorted(used - listed), sorted(listed - used)) == ([], [])
