from pathlib import Path

import pytest

from common.balance import Balance
from common.errors import InputError
from common.project import Project
from tests.support.maps import shipped_balance

TEXT = Project.bundled().balance_file.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "drop_chance = 0.1",
            "drop_chance = 10",
            "units.wolf.platform.drop_chance: must be 1 or less, not 10",
        ),
        (
            "exponent = 2",
            "exponnent = 2",
            'progression.exponnent: no key "exponnent". Did you mean "exponent"?',
        ),
        ("exponent = 2", "", "progression.exponent: this key is missing"),
        ("exponent = 2", "exponent = nan", 'progression.exponent: must be a number, not "nan"'),
        ("max_level = 99", "max_level = 9.5", 'progression.max_level: must be a whole number, not "9.5"'),
        (
            "max_level = 99",
            "max_level = 99\nthresholds = [5, 5]",
            "progression.thresholds: must rise, but 5 follows 5",
        ),
        ('"bow", ', '"bouw", ', 'units.archer.abilities: no ability "bouw". Did you mean "bow"?'),
        ('behaviour = "wolf"', 'behaviour = "wolff"', "units.wolf.platform: must be 'wolf', "),
        ('behaviour = "wolf"', "", "units.wolf.platform: the key 'behaviour' is missing"),
        ("max_level = 99", "max_level = true", 'progression.max_level: must be a whole number, not "true"'),
        ("party = true", 'party = "maybe"', 'units.hero.party: must be true or false, not "maybe"'),
        ('name = "Hero"', "name = 7", "units.hero.name: must be text in quotes, not 7"),
        ("max_level = 99", "max_level = 99\nthresholds = 5", "progression.thresholds: must be a list"),
        ("[items.plate]", "[items]\naxe = 3\n[items.plate]", "items.axe: must be a section"),
        ("[items.plate]", "[items.Mace]", "items.Mace: another row has this id"),
        ("[units.mage]", "[units.portal]", "units.portal: a row of [devices] has this id too"),
        ("version = 2", "version = 3", "version: format 3 is from a newer release"),
        ("version = 2", "<<<<<<< HEAD", "line 4: not valid TOML"),
    ],
)
def test_a_mistake_is_named_by_its_key(old, new, message):
    assert old in TEXT
    with pytest.raises(InputError) as refusal:
        Balance.parse(TEXT.replace(old, new, 1), Path("balance.toml"))
    assert str(refusal.value).startswith(f"balance.toml: {message}")


def test_a_table_saved_by_notepad_reads_like_a_clean_one(tmp_path):
    file = tmp_path / "balance.toml"
    file.write_text(TEXT.replace('["armor"]', '"Armour"'), "utf-8-sig", newline="\r\n")
    assert Balance.load(file) == shipped_balance()


def test_numbers_in_quotes_read_like_numbers():
    quoted = TEXT.replace("version = 2", 'version = "2"').replace("exponent = 2", 'exponent = "2"')
    assert Balance.parse(quoted) == shipped_balance()


def test_another_encoding_is_refused_with_its_line(tmp_path):
    file = tmp_path / "balance.toml"
    file.write_bytes("version = 1\n# Héroe\n".encode("cp1252"))
    with pytest.raises(InputError, match="line 2: not UTF-8"):
        Balance.load(file)
