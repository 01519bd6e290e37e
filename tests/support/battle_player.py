"""Plays a real battle scene through a host's mouse and keys."""

from pygame import Surface

from common.level import Level
from common.project import Project
from common.tactics.battle import Battle
from game.scene import Context
from game.scenes.battle import BattleScene
from tests.support.maps import shipped_balance


class Player:
    def __init__(self, tmx, balance=None, party=None, script=None, seed=0, settings=None):
        self.context = Context(Project.bundled(), settings=settings)
        self.battle = Battle(Level.of(tmx), balance or shipped_balance(), party, seed=seed)
        self.scene = BattleScene(self.context, tmx, self.battle, script)
        self.input, self.events = self.context.input, []

    def tick(self, count=1):
        for _ in range(count):
            self.events += self.scene.update(self.input.tick())

    def settle(self):
        """Watch until it is the player's turn, or the battle has been over for a while."""
        over = 0
        for _ in range(20_000):
            self.tick()
            over += self.battle.outcome != "running"
            if self.scene.awaits_orders or over > 400:
                return self
        raise AssertionError("the scene never settled")

    def picture(self):
        surface = Surface(self.scene.size, 0, 32)
        self.scene.draw(surface, 1)
        return surface

    def point(self, cell):
        self.input.point(self.scene.board.box(cell).center)
        self.tick()

    def click_at(self, position):
        self.input.point(position)
        self.input.click(True)
        self.input.click(False)
        self.tick(2)

    def click(self, cell):
        self.click_at(self.scene.board.box(cell).center)

    def drag(self, start, end):
        self.point(start)
        self.input.click(True)
        self.tick()
        self.point(end)
        self.input.click(False)
        self.tick()

    def press(self, *keys, pad=False):
        for key in keys:
            for down in (True, False):
                (self.input.pad_button if pad else self.input.key)(key, down)
                self.tick()

    @property
    def offered(self):
        menu = self.scene.battle_input.menu
        return [item.label for item in menu.items] if menu else None

    def choose(self, label):
        self.click_at(dict(self.scene.battle_input.menu.rows())[self.offered.index(label)].center)
        self.settle()
