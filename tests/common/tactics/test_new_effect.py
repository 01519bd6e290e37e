"""The manual's recipe for an effect, carried out as it is written."""

import re
from pathlib import Path

from common.tactics.ability import Context
from common.tactics.ai import take_turn
from common.tactics.changes import Change, Cure, Hit
from common.tactics.effects import EFFECTS
from common.tactics.effects.damage import Strike
from common.tactics.forecast import Forecast, hp_after
from tests.support.battles import battle_of, use

MANUAL = Path(__file__).parents[3] / "docs" / "architecture.md"


def test_the_forecast_the_blow_and_the_ai_all_follow_a_new_effect(monkeypatch):
    names = {it.__name__: it for it in (Context, Change, Cure, Hit, Strike, hp_after)}
    exec(re.search(r"```python\n(class Drain.*?)```", MANUAL.read_text("utf-8"), re.S)[1], names)
    monkeypatch.setitem(EFFECTS, "damage", names["Drain"])
    battle = battle_of("H.W", hero={"spd": 50})
    hero, wolf = battle.units
    hero.hp = 2
    take_turn(battle)
    assert (hero.hp, wolf.hp) == (5, 4)


def test_an_effect_that_fills_in_its_own_forecast_and_applies_it_still_works(monkeypatch):
    class Smite(Strike):
        def forecast(self, context):
            return Forecast(tuple(Hit(target, 6) for target in context.within(0)))

        def _apply(self, context):
            hits, _cures, _path, _summons = self.forecast(context)
            return [event for hit in hits for event in context.battle.wound(context.unit, *hit)]

    monkeypatch.setitem(EFFECTS, "damage", Smite)
    battle = battle_of("HW", hero={"spd": 50})
    take_turn(battle)
    assert battle.units[1].hp == 1
    use(battle, "wolf", "melee", (0, 0))
    assert battle.units[0].hp == 4
