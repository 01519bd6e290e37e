"""Words that rise from neighbours never cover each other."""

import pygame
import pytest
from pygame import Vector2

from game.scenes.platform.effects import Effects
from tests.support.battle_player import Player
from tests.support.battles import battle_map

RED, GREEN = (255, 0, 0), (0, 255, 0)


def rows_of(surface, colour):
    [first, *rest] = pygame.mask.from_threshold(surface, colour, (1, 1, 1)).get_bounding_rects()
    box = first.unionall(rest)
    return set(range(box.top, box.bottom))


@pytest.mark.parametrize(("apart", "share_a_line"), [(30, False), (200, True)])
def test_on_a_platform_stage(apart, share_a_line):
    effects, surface = Effects(), pygame.Surface((480, 270), 0, 32)
    effects.label("Full", 100, 100, RED)
    effects.label("Checkpoint", 100 + apart, 100, GREEN)
    effects.draw_labels(surface, (0, 0), None)
    assert bool(rows_of(surface, RED) & rows_of(surface, GREEN)) == share_a_line


@pytest.mark.parametrize(("apart", "share_a_line"), [(0, False), (1, False), (6, True)])
def test_in_a_battle(apart, share_a_line):
    scene = Player(battle_map("........\n........\nH......W")).scene
    sparks, surface = scene._animator.sparks, pygame.Surface(scene.size, 0, 32)
    sparks.say(Vector2(1, 2), "+38 XP", RED)
    sparks.say(Vector2(1 + apart, 2), "+38 XP", GREEN)
    sparks.draw(surface, scene.board)
    assert bool(rows_of(surface, RED) & rows_of(surface, GREEN)) == share_a_line
