from itertools import combinations

import pygame
import pytest

from game.language import LANGUAGES, set_language
from game.launch import Launch, open_game
from game.settings import Settings
from game.ui import text
from game.ui.text import draw_heading
from tests.support.player import Player
from tests.support.tour import tour, toured_project


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_screen_or_over_other_text(tmp_path, monkeypatch, language):
    cut, placed = [], []
    elide, place = text.elide, text._place

    def noting_elide(line, *room):
        if elide(line, *room) != line:
            cut.append(line)
        return elide(line, *room)

    def noting_place(surface, *what):
        placed.append((surface, box := place(surface, *what)))
        return box

    monkeypatch.setattr(text, "elide", noting_elide)
    monkeypatch.setattr(text, "_place", noting_place)
    set_language(language)
    with open_game(Launch(toured_project(tmp_path / "game").root), Settings()) as window:
        player = Player(window)
        for stop in tour(player):
            placed.clear()
            player.picture()
            assert placed, stop
            assert all(surface.get_rect().contains(box) for surface, box in placed), stop
            on_top = [box for surface, box in placed if surface is placed[-1][0]]
            assert not any(box.colliderect(other) for box, other in combinations(on_top, 2)), stop
    assert not cut


def test_a_designers_long_text_is_cut_to_its_box():
    assert text.elide("The Cemetery of the Moon", 96) == "The Cemeter…"


@pytest.mark.parametrize("odd", ["\0", "\N{VARIATION SELECTOR-16}", "\ud800"], ids=ascii)
def test_letters_that_cannot_be_shown_are_blank(odd):
    assert not text.render_text(odd).get_bounding_rect()


def test_every_letter_takes_one_cell():
    assert text.render_text("file flame ñ→").width == text.text_width("file flame ñ→")


def test_centred_text_leaves_no_word_alone_and_breaks_none():
    assert text.wrap_evenly("Two blows fell a big wolf.", 23 * 8) == ("Two blows fell", "a big wolf.")
    assert text.wrap_evenly("Puigdemoni is", 12 * 8) == ("Puigdemoni", "is")


@pytest.mark.parametrize(("one", "other"), [("Жук", "Дом"), ("λόγος", "φωτιά")])
def test_a_heading_in_cyrillic_or_greek_is_letters_and_not_boxes(one, other):
    def drawn(words):
        surface = pygame.Surface((200, 60))
        draw_heading(surface, words, (100, 30))
        return pygame.image.tobytes(surface, "RGB")

    assert drawn(one) != drawn(other)
