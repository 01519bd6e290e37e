"""The view of a battle."""

from game.scenes.battle.scene import BattleScene, screenshot

__all__ = ["BattleScene", "screenshot"]
