from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.potions import Potions
from common.campaign_table import StageRow
from common.level import Level
from tests.support.maps import platform_map, shipped_balance


def test_every_pickup_that_heals_counts_for_what_it_heals():
    balance = shipped_balance().with_value(("pickups", "elixir"), {"kind": "heal", "heal": 8})
    tmx = platform_map("............\n............\n............\nS....W.....P\n############")
    things = tmx.object_layers[0]
    things.add_object("elixir", (40, 64))
    things.add_object("potion", (56, 64), properties={"heal": 5})
    things.add_object("coin", (72, 64))
    things.add_object("candle", (104, 64), properties={"drop": "elixir", "drop_chance": 0.5})
    stage = Stage("yard", StageRow(map="test.tmx"), Level.of(tmx))
    potions = [Potions.of(Outlook(balance, (stage,)), stage, hits) for hits in (9, 17, 22, 23, 31)]
    assert (potions[0].placed, round(potions[0].expected, 9)) == (2, 0.6)
    assert [it.needed for it in potions] == [0, 1, 2, 3, 4]
