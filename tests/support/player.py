"""A player at the real window, who posts pygame events, and a tiny project to play."""

import pygame

from common.project import Project
from game.language import _
from game.screens.difficulty import DifficultyMenu
from game.screens.journey_map import JourneyMap
from game.screens.results import Results
from game.screens.stage import StageScreen
from tests.support.battles import battle_map
from tests.support.maps import platform_map

CAMPAIGN = """
version = 1
stages.yard = { map = "yard.tmx", name = "The Yard", name_es = "El patio" }
stages.keep = { map = "keep.tmx", name = "The Keep", name_es = "La torre" }
stages.pit.map = "pit.tmx"
modes.story = { name = "Story", name_es = "Historia", stages = ["yard", "keep"] }
modes.classic = { name = "Classic", stages = ["yard", "keep"], levelling = false, saved = false }
credits.lines = ["Made for a test"]
"""
# Left of the hero, a checkpoint and the void. Right of him, a wolf within reach, and the portal.
YARD = """
    ...............
    ...............
    ...............
    ...C..S..W...P.
    ..#############
"""
KEEP = """
    ......
    ......
    ......
    .S..K.
    ######
"""
_WOLF = {"hp": 1, "level": 2, "patrol_left": 0, "patrol_right": 0}


def tiny_project(folder):
    project = Project(folder)
    project.levels.mkdir(parents=True)
    project.assets.mkdir()
    project.balance_file.write_bytes(Project.bundled().balance_file.read_bytes())
    project.campaign_file.write_text(CAMPAIGN, encoding="utf-8")
    platform_map(YARD, project.levels / "yard.tmx", wolf=_WOLF).save()
    platform_map(KEEP, project.levels / "keep.tmx").save()
    battle_map("HW.\n...\n..M", project.levels / "pit.tmx", hero={"spd": 9}, wolf=_WOLF).save()
    return project


class Player:
    def __init__(self, window):
        self.window = window
        self.screens = window.screens
        self.wait(1)

    @property
    def top(self):
        """The dialog or screen that has the input."""
        return (self.screens.dialogs or [self.screens.screen])[-1]

    @property
    def campaign(self):
        return self.screens.screen.campaign

    @property
    def simulation(self):
        return self.screens.screen.stage.simulation

    @property
    def notices(self):
        return [f"{notice.title} {notice.text}" for notice in self.screens.notices.waiting]

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def wait(self, ticks):
        for _tick in range(ticks):
            self.window.advance(1 / 60 + 1e-9)

    def key(self, name, down, scancode=pygame.KSCAN_UNKNOWN):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        self.post(kind, key=pygame.key.key_code(name), scancode=scancode, mod=0)

    def tap(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.wait(2)

    def until(self, reached, holding=None):
        """Wait for a kind of screen, or for a condition, and for the fade after it."""
        done = (lambda: isinstance(self.top, reached)) if isinstance(reached, type) else reached
        if holding:
            self.key(holding, True)
        for _tick in range(2000):
            if done():
                break
            self.wait(1)
        assert done(), f"still at {self.top}"
        if holding:
            self.key(holding, False)
        while self.screens.fading:
            self.wait(1)

    def choose(self, label):
        """Walk down the menu to the item whose label ends so, and confirm."""
        self.select(label)
        self.tap("return")

    def select(self, label):
        for _try in range(40):
            if self.top.menu.selected.label.endswith(_(label)):
                return
            self.tap("down")
        raise AssertionError(f"no {label} in {[item.label for item in self.top.menu.items]}")

    def click(self, point, button=pygame.BUTTON_LEFT):
        """At a point of the scene, in a window of the size that the dummy display gives."""
        fit = self.window.fit()
        position = [fit.box[axis] + (point[axis] + 0.5) * fit.scale for axis in (0, 1)]
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)
        self.wait(2)

    def start_story(self):
        self.choose("Story")
        self.tap("return")
        if isinstance(self.top, DifficultyMenu):
            self.tap("return")
        self.until(StageScreen)

    def leave_the_results(self):
        self.until(Results)
        self.until(lambda: self.top.is_told)
        self.choose("Continue")

    def go_to_the_map(self):
        """From a won stage, spending no points."""
        self.leave_the_results()
        if self.screens.dialogs:
            self.tap("escape")
        self.until(JourneyMap)

    def go_on_from_the_map(self):
        self.until(JourneyMap)
        self.tap("return")

    def defeat_wolf(self):
        self.tap("x")
        self.wait(30)

    def win_battle(self):
        """The hero strikes the wolf on his right, and the victory panel is dismissed."""
        self.until(lambda: self.top.stage.scene.awaits_orders)
        self.tap("return", "right", "return", "return")
        stage = self.top
        while self.top is stage and self.simulation.outcome == "won":
            self.tap("return")

    def picture(self):
        surface = pygame.Surface(self.screens.size)
        self.screens.draw(surface, 0)
        return surface
