"""What the battle screen offers and tells: forecasts, statuses, objectives and reinforcements."""

from typing import NamedTuple

import pygame
import pytest

from common.progression import Party, Sheet
from common.tactics.ai import plan_turn
from common.tactics.effects import EFFECTS
from common.tactics.effects.damage import Strike
from common.text import Message
from game.language import LANGUAGES, set_language
from game.render.figures import figure
from game.render.sprites import Animation
from game.ui import text
from tests.support.battle_player import Player
from tests.support.battles import battle_map

DUMMY = {"spd": 0, "move": 0, "habilidades": "wait", "hp": 20}


def playing(picture, party=None, **properties):
    return Player(battle_map(picture, **{"wolf": DUMMY, **properties}), party=party).settle()


@pytest.fixture
def written(monkeypatch):
    """`written(player)` is all the text of a picture that is painted afresh."""
    lines, render = [], text.render_text
    monkeypatch.setattr(text, "render_text", lambda line, *rest: lines.append(line) or render(line, *rest))

    def read(player):
        lines.clear()
        player.scene._hud._shown.clear()
        player.picture()
        return " ".join(" ".join(lines).split())

    return read


def listen(player):
    heard = []
    player.context.audio.play = heard.append
    return heard


def test_a_drag_to_a_foe_a_walk_away_offers_to_move_and_attack():
    player = playing("H..W")
    hero, wolf = player.battle.units
    player.drag((0, 0), (3, 0))
    assert player.offered == ["Move + Attack", "Wait"]
    assert player.scene.battle_input.considered.path == ((0, 0), (1, 0), (2, 0))
    player.choose("Move + Attack")
    assert (hero.cell, wolf.hp) == ((2, 0), 17)


@pytest.mark.parametrize("cell", [(8, 0), (7, 0)])
def test_pressing_twice_on_what_is_out_of_reach_wastes_no_turn(cell):
    player = playing("H.......W")
    player.drag((0, 0), cell)
    assert player.offered == ["Cancel", "Wait"]
    player.press("return")
    assert (player.offered, player.battle.history) == (None, [])


def test_wait_comes_after_learnt_abilities():
    player = playing("HW", Party({"hero": Sheet(level=3)}))
    player.drag((0, 0), (1, 0))
    assert player.offered == ["Attack", "Shield bash", "Cleave", "Wait"]


def test_choosing_a_healer_shows_its_moves_and_choosing_it_again_offers_to_wait():
    player = playing("M....W", Party({"mage": Sheet(level=2)}))
    player.press("return")
    assert player.scene.battle_input.considered is None
    player.press("return")
    assert player.offered == ["Bless", "Wait"]
    assert player.scene.battle_input.considered.only_waits


def test_a_click_on_a_head_selects_its_owner_and_the_cell_behind_can_still_be_chosen():
    player = playing("...\n.H.\n..W")
    x, y = player.scene.board.box((1, 1)).midtop
    player.click_at((x, y - 6))
    assert player.scene.battle_input.selected is player.battle.units[0]
    player.click((1, 0))
    assert player.offered == ["Move", "Wait"]


def test_a_push_is_forecast_where_it_ends_and_then_seen_and_heard(written):
    player = playing("HW.#", hero={"habilidades": "bash"})
    behind = player.scene.board.box((2, 0))
    empty = pygame.image.tobytes(player.picture().subsurface(behind.inflate(-12, -12)), "RGB")
    player.drag((0, 0), (1, 0))
    assert "20→16 -2 HP, pushed 1, -2 HP from the collision" in written(player)
    assert pygame.image.tobytes(player.picture().subsurface(behind.inflate(-12, -12)), "RGB") != empty
    heard = listen(player)
    player.choose("Shield bash")
    assert [it for it in heard if it in ("melee", "push", "collide")] == ["melee", "push", "collide"]
    assert "Shield bash (1)" in written(player)


def test_a_status_is_forecast_shown_on_the_card_and_told_until_it_ends(written):
    player = playing("A.W", archer={"habilidades": "venom"})
    player.drag((0, 0), (2, 0))
    assert "Poison for 3 turns (-1 HP a turn)" in written(player)
    player.choose("Venom arrow")
    player.point((2, 0))
    assert "Poison (2): -1 HP a turn" in written(player)
    for _ in range(2):
        player.click((0, 0))
        player.click((0, 0))
        player.choose("Wait")
    assert "Poison acts on Wolf Wolf loses 1 HP Wolf waits Poison wears off Wolf" in written(player)


def test_a_new_kind_of_change_is_forecast_with_no_edit_to_the_screen(written, monkeypatch):
    class Taunt(NamedTuple):
        target: object
        hp: int = 0

        def worth(self, unit):
            return 1

        def describe(self, name_of):
            return Message("is mocked")

    class Mock(Strike):
        def changes(self, context):
            return [Taunt(target) for target in self.caught(context)]

    monkeypatch.setitem(EFFECTS, "damage", Mock)
    player = playing("HW")
    player.drag((0, 0), (1, 0))
    assert "Wolf is mocked" in written(player)


@pytest.mark.parametrize(
    ("picture", "properties", "words"),
    [
        ("H.W.W", {}, "Defeat every foe Foes left: 2"),
        ("H.W", {"map": {"objective": "leader"}, "wolf": {**DUMMY, "role": "leader"}}, "HP left: 20"),
        ("H.W", {"map": {"objective": "survive", "rounds": 4}}, "Rounds left: 4"),
        ("H....*\nW.....", {"map": {"objective": "reach"}}, "Cells away: 5"),
        ("HM.W", {"map": {"objective": "protect"}, "mage": {"role": "ward"}}, "Foes: 1 · Ward: 8 HP"),
    ],
)
def test_the_objective_and_its_progress_are_shown(written, picture, properties, words):
    assert words in written(playing(picture, **properties))


def test_the_cursor_tells_of_the_ground_and_of_a_reinforcement_a_round_ahead(written):
    player = playing("H^G.W", ghost={"round": 3})
    player.point((1, 0))
    assert "Fire: -2 HP for ending a turn" in written(player)
    player.point((2, 0))
    assert "arrives" not in written(player)
    heard = listen(player)
    player.click((0, 0))
    player.click((0, 0))
    player.choose("Wait")
    player.point((2, 0))
    assert "Ghost arrives here next round" in written(player)
    assert "reinforce" in heard


def test_the_forecast_says_why_a_flier_is_not_pushed_into_a_pit(written):
    player = playing("HGo", hero={"habilidades": "bash,wait"}, ghost=DUMMY)
    player.drag((0, 0), (1, 0))
    assert "HP, stops at the pit's edge" in written(player)
    player.choose("Shield bash")
    assert player.scene.battle.unit_named("ghost").cell == (1, 0)


def test_victory_tells_of_rewards_and_of_abilities_learnt(written):
    player = playing("HW", map={"reward": "mace"}, wolf={**DUMMY, "hp": 1, "level": 2})
    player.drag((0, 0), (1, 0))
    player.choose("Attack")
    assert "Learns Shield bash Into the bag: Mace" in written(player)


def test_a_victory_that_has_been_read_leaves_only_the_board(monkeypatch):
    player = playing("HW", wolf={**DUMMY, "hp": 1})
    player.drag((0, 0), (1, 0))
    player.choose("Attack")
    while player.scene.outcome == "running":
        player.click((0, 0))
    covers = []
    for name in ("draw_victory", "panels.draw_banner"):
        monkeypatch.setattr(f"game.scenes.battle.scene.{name}", lambda *it: covers.append(it))
    player.picture()
    assert (player.scene.outcome, covers) == ("won", [])


def test_a_unit_is_drawn_with_its_weapon_or_else_plain_and_a_giant_fits_two_cells():
    player = playing("HAW", Party({"hero": Sheet(weapon="mace")}), wolf={**DUMMY, "weapon": "mace"})
    assert [it.sprite for it in player.scene._animator.unit_views.values()] == [
        "hero_mace",
        "archer",
        "hellhound",
    ]
    assert figure(player.context.sprites, "demon").frames[0].get_bounding_rect().height <= 64


@pytest.mark.parametrize(
    ("behind", "front", "faint"),
    [(".", "D", False), ("W", "D", True), ("^", "D", True), ("*", "D", True), ("W", "G", False)],
)
def test_a_giant_turns_faint_while_it_hides_something_that_matters(behind, front, faint, monkeypatch):
    reach = {"objective": "reach"} if behind == "*" else {}
    player = playing(f"H..{behind}.\n...{front}.", map=reach, demon=DUMMY, ghost=DUMMY)
    feet, alphas, draw = player.scene.board.feet((3, 1)), [], Animation.draw

    def spy(self, surface, place, ticks, facing=1, alpha=255, *rest):
        alphas.extend([alpha] * (place == feet))
        draw(self, surface, place, ticks, facing, alpha, *rest)

    monkeypatch.setattr(Animation, "draw", spy)
    player.picture()
    player.click((0, 0))
    player.picture()
    assert [it < 255 for it in alphas] == [faint and behind != "^", faint]


@pytest.mark.parametrize("language", LANGUAGES)
def test_through_a_whole_battle_no_panel_is_stale_and_no_text_is_cut(language, monkeypatch):
    cut, elide = set(), text.elide
    monkeypatch.setattr(
        text,
        "elide",
        lambda line, *room: (elide(line, *room) == line or cut.add(line), elide(line, *room))[1],
    )
    set_language(language)
    party = Party({name: Sheet(level=4) for name in ("hero", "archer", "mage")}, xp_share=0.25)
    tmx = battle_map(
        "M.~.^.K\nH.+.W.o\nA...C.G", ghost={"round": 2}, mage={"role": "ward"}, map={"objective": "protect"}
    )
    player = Player(tmx, party=party).settle()
    while player.battle.outcome == "running":
        orders = plan_turn(player.battle)
        player.scene.battle_input.select(orders[0].unit)
        for cell in (orders[-1].cell, orders[0].cell):
            player.point(cell)
            kept = player.picture()
            player.scene._hud._shown.clear()
            player.scene._floor._state = None
            fresh = player.picture()
            assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB")
        player.scene.give(orders)
        player.settle()
    assert not cut


@pytest.mark.parametrize(
    ("picture", "ability", "warned"),
    [
        ("H..o.W", "hook", True),
        ("H....W", "hook", False),
        ("H..o.W", "bow", False),
        ("H..#oW", "hook", False),
    ],
)
def test_a_move_warns_of_a_foe_who_could_throw_the_unit_into_a_pit(written, picture, ability, warned):
    player = playing(picture, wolf=DUMMY | {"habilidades": f"{ability}, wait"})
    player.click((0, 0))
    assert "into a pit" not in written(player)
    player.point((2, 0))
    assert ("Wolf could throw" in written(player)) == warned


def test_a_blow_that_defeats_the_thrower_is_not_warned_against(written):
    player = playing("oHW", wolf=DUMMY | {"habilidades": "bash, wait", "hp": 1})
    player.click((1, 0))
    assert "Wolf could throw" in written(player)
    player.point((2, 0))
    assert "Wolf could throw" not in written(player)


def test_a_goal_is_labelled_while_a_foe_stands_on_it(written):
    tmx = battle_map("H..W*", map={"objective": "reach"}, wolf=DUMMY)
    assert "Goal" not in written(Player(tmx).settle())
    tmx.all_layers[-1].add_object("wolf", (144, 16), properties=DUMMY)
    assert "Goal" in written(Player(tmx).settle())
