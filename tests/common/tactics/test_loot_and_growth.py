from common.progression import Party
from common.tactics.events import Looted
from tests.support.battles import battle_of, use
from tests.support.maps import tuned


def test_each_level_above_its_row_s_adds_a_foe_s_growth_unless_the_map_gives_the_number():
    def stats(**own):
        wolf = battle_of("H.W", wolf=own).unit_named("wolf").stats
        return wolf.hp, wolf.atk, wolf.def_

    assert stats() == (7, 4, 1)
    assert stats(level=2) == (8, 4, 1)
    assert stats(level=5) == (13, 6, 2)
    assert stats(level=5, hp=3, atk=1) == (3, 1, 2)


def test_a_foe_s_loot_goes_to_the_bag_once_in_a_playthrough():
    balance = tuned(units__wolf__loot=[{"item": "mace"}, {"item": "plate", "chance": 0}])
    party, found = Party(), []
    for _ in range(2):
        battle = battle_of("HW", balance, party, wolf={"hp": 1, "spd": 0})
        events = use(battle, "hero", "melee", (1, 0))
        found.append([it.item for it in events if isinstance(it, Looted)])
    assert found == [["mace"], []]
    assert party.bag == {"mace": 1}
