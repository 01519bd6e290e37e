import tomllib

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.documents.toml_edits import add_section, put, with_row_renamed

PLATFORM = ("units", "harpy", "platform")
HARPY = """\
[units.harpy]
hp = 3

[units.harpy.platform]
touch = 1 # Claws.

# Items.

[items.sword]
atk = 1
"""


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "#" in line]


def after(text, key, value):
    toml = tomlkit.parse(text)
    put(toml, key, value)
    return toml.as_string()


@pytest.mark.parametrize(
    "text",
    [
        '[units."Wolf"] # c\nhp = 1\n[items.a]\n[units.b]\nhp = 2\n[units.Wolf.platform]\nx = 1\n',
        "[units]\nwolf = { hp = 1, platform = { x = 1 } } # c\nb = { hp = 2 }\n[items.a]\n",
        "[units]\nwolf.hp = 1 # c\nwolf.platform.x = 1\nb.hp = 2\n[items.a]\n",
    ],
)
def test_rows_are_edited_however_the_file_lays_them_out(text):
    wolf, rest = {"hp": 1, "platform": {"x": 1}}, {"b": {"hp": 2}}
    renamed = with_row_renamed(text, "units", "wolf", "dog")
    assert (tomllib.loads(renamed)["units"], comments(renamed)) == ({"dog": wolf, **rest}, ["# c"])

    toml = tomlkit.parse(text)
    put(toml, ("units", "cat"), wolf)
    put(toml, ("units", "wolf", "mp"), 3)
    assert tomllib.loads(toml.as_string())["units"]["cat"] == wolf
    put(toml, ("units", "wolf"), None)
    assert tomllib.loads(toml.as_string())["units"] == {"cat": wolf, **rest}


@pytest.mark.parametrize("old", ["wolf", "1", "true", "units", "platform"])
def test_a_rename_changes_the_rows_keys_and_no_other_word(old):
    text = """\
[ units . ROW ]  # The WORD's own. [units.WORD]
WORD = ["WORD"]
numbers = [1.5, 0.1, true]
story = '''
[units.WORD]
'''
[[units.ROW.attacks]]
[units.ROW.attacks.aim]
[[units.ROW.attacks]]
[items.WORD]
""".replace("WORD", old)
    renamed = with_row_renamed(text.replace("ROW", old), "units", old, "dire wolf")
    assert renamed == text.replace("ROW", '"dire wolf"')


def test_a_rename_finds_a_key_that_is_written_with_escapes():
    assert with_row_renamed('[units."\\u00d1u"]\n', "units", "ñu", "gnu") == "[units.gnu]\n"


def test_tables_below_a_rows_own_sections_are_written_inline():
    volley = {"shot": "feather", "every": 2, "aim": None}
    values = {"touch": 1, "mover": {"kind": "chase"}, "phases": ({"below": 0.5, "attacks": [volley]},)}
    written = """\
mover = { kind = "chase" }
phases = [{ below = 0.5, attacks = [{ shot = "feather", every = 2 }] }]
"""
    assert after(HARPY, PLATFORM, values) == HARPY.replace("Claws.\n", f"Claws.\n{written}")
    row = f"\n[units.crow]\nhp = 1\n\n[units.crow.platform]\ntouch = 1\n{written}"
    crow = after(HARPY, ("units", "crow"), {"platform": values, "hp": 1})
    assert crow == HARPY.replace("Claws.\n", f"Claws.\n{row}")


def test_a_long_list_of_tables_takes_a_line_for_each():
    text = after(HARPY, (*PLATFORM, "attacks"), [{"shot": "feather", "every": 2}] * 3)
    assert "attacks = [\n" + '    { shot = "feather", every = 2 },\n' * 3 + "]\n\n# Items." in text


@pytest.mark.parametrize(
    "attacks",
    [
        "attacks = [\n  {every = 2}, # Slow.\n  {every = 1},\n]\n",
        "[[units.harpy.platform.attacks]]\nevery = 2 # Slow.\n[[units.harpy.platform.attacks]]\nevery = 1\n",
    ],
)
def test_a_change_within_a_list_keeps_its_layout(attacks):
    text, key = HARPY.replace("Claws.\n", f"Claws.\n{attacks}"), (*PLATFORM, "attacks")
    changed = text.replace("every = 2", "every = 5")
    assert after(text, (*key, "0", "every"), 5) == after(text, key, [{"every": 5}, {"every": 1}]) == changed
    shorter = after(text, key, [{"every": 7}])
    assert tomllib.loads(shorter)["units"]["harpy"]["platform"]["attacks"] == [{"every": 7}]
    assert shorter.endswith("# Items.\n\n[items.sword]\natk = 1\n")


def test_a_new_section_comes_under_its_comment():
    toml = tomlkit.parse(HARPY)
    add_section(toml, ("shots",), {"feather": {"damage": 1}, "bone": {"damage": 2}}, "Shots.\nAll hurt.")
    add_section(toml, ("units", "crow"), {"hp": 1}, "A small harpy.")
    shots = "\n# Shots.\n# All hurt.\n\n[shots.feather]\ndamage = 1\n\n[shots.bone]\ndamage = 2\n"
    crow = "Claws.\n\n# A small harpy.\n\n[units.crow]\nhp = 1\n"
    assert toml.as_string() == HARPY.replace("Claws.\n", crow) + shots


names = st.sampled_from(["a", "b", "c d"])
values = st.recursive(
    st.integers(0, 2) | st.booleans() | st.text('ñ"\n', max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(names, inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.sampled_from([PLATFORM, PLATFORM[:2]]), names, st.none() | values), max_size=6))
def test_whatever_is_put_is_read_back_and_no_comment_is_lost(edits):
    toml, expected = tomlkit.parse(HARPY), tomllib.loads(HARPY)
    for above, name, value in edits:
        put(toml, (*above, name), value)
        section = expected
        for part in above:
            section = section[part]
        section[name] = value
        if value is None:
            del section[name]
        assert tomllib.loads(toml.as_string()) == expected
        assert comments(toml.as_string()) == comments(HARPY)


def test_an_inline_table_keeps_its_spacing_and_comment_as_keys_come_and_go():
    toml = tomlkit.parse(
        '[foe]\nattacks = [\n    { shot = "bone" }, # Far.\n]\nmover = { kind = "hop", time = 1 } # Up.\n'
    )
    put(toml, ("foe", "attacks", "0", "count"), 3)
    put(toml, ("foe", "mover", "time"), None)
    assert (
        toml.as_string()
        == '[foe]\nattacks = [\n    { shot = "bone", count = 3 }, # Far.\n]\nmover = { kind = "hop" } # Up.\n'
    )
