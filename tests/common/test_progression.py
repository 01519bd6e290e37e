import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.damage import blows_to_fell, damage_dealt, damage_taken, hero_max_hp
from common.progression import (
    ATTRIBUTES,
    Allocation,
    Party,
    Sheet,
    level_progress,
    xp_for_defeating,
    xp_to_leave,
)
from tests.support.maps import shipped_balance, tuned

RULES = shipped_balance().progression


def test_a_character_starts_at_level_1_with_no_xp():
    sheet = Party().sheet("hero")
    assert (sheet.level, sheet.xp, sheet.unspent, sheet.allocation.total) == (1, 0, 0, 0)


def test_an_enemy_gives_its_level_times_50():
    assert [xp_for_defeating(level, RULES) for level in (1, 2, 5)] == [50, 100, 250]


def test_the_next_level_needs_100_times_the_level_squared():
    assert [xp_to_leave(level, RULES) for level in (1, 2, 3, 4)] == [100, 400, 900, 1600]


@pytest.mark.parametrize(("xp", "level"), [(99, 1), (100, 2), (399, 2), (1600, 5)])
def test_each_level_gives_3_points_and_xp_is_never_spent(xp, level):
    assert Sheet(xp=xp).levelled(RULES) == Sheet(level=level, xp=xp, unspent=3 * (level - 1))


def test_a_table_of_thresholds_replaces_the_formula_and_ends_at_the_top_level():
    rules = tuned(progression__thresholds=[10, 25]).progression
    assert [Sheet(xp=xp).levelled(rules).level for xp in (9, 10, 25, 10**9)] == [1, 2, 3, 3]


def test_a_steeper_curve_takes_no_level_away():
    sheet, steeper = Sheet(xp=900).levelled(RULES), tuned(progression__base=5000).progression
    assert sheet.levelled(steeper) == sheet
    assert level_progress(sheet, steeper) == 0


def test_progress_runs_from_one_threshold_to_the_next():
    assert [level_progress(Sheet(xp=xp).levelled(RULES), RULES) for xp in (0, 50, 100, 250)] == [
        0,
        0.5,
        0,
        0.5,
    ]


def test_a_point_buys_1_and_none_can_be_spent_twice():
    sheet = Sheet(unspent=3).spending(Allocation.of({"def": 2}))
    assert (sheet.unspent, sheet.allocation["def"]) == (1, 2)
    with pytest.raises(ValueError, match="cannot be spent"):
        sheet.spending(Allocation(hp=2))


@given(st.lists(st.tuples(st.integers(1, 30), st.sampled_from(ATTRIBUTES), st.integers(0, 5))))
def test_points_earned_equal_points_spent_plus_points_left(kills):
    party = Party()
    for enemy, (level, attribute, wanted) in enumerate(kills):
        party.award("hero", "hero", enemy, level, RULES)
        party.check_level("hero", "hero", RULES)
        party.spend("hero", Allocation.of({attribute: min(wanted, party.sheet("hero").unspent)}))
        sheet = party.sheet("hero")
        assert 3 * (sheet.level - 1) == sheet.allocation.total + sheet.unspent


def test_what_points_do_on_platform_stages():
    balance, points = shipped_balance(), Allocation.of({"hp": 2, "atk": 2, "def": 10})
    assert (hero_max_hp(points, balance), damage_dealt(points, balance)) == (1200, 150)
    assert damage_taken(7, points, balance) == 350
    assert damage_taken(1, Allocation.of({"def": 100_000}), balance) == 1
    assert [blows_to_fell(300, damage) for damage in (100, 150, 149, 0)] == [3, 2, 3, None]
