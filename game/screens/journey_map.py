"""The map of the journey, on which the player chooses a stage."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from common.balance import HERO
from common.campaign import Campaign
from common.journey import Access, Stop, stops_of
from game.controls import Action, Controls, Pointer
from game.language import _
from game.scene import SCREEN
from game.screen_stack import Screen
from game.screens.allocation import CharacterSheet
from game.screens.background import Background
from game.screens.menu_dialog import ListDialog, Question, draw_prompts, opener
from game.screens.navigator import Navigator
from game.screens.options import Options
from game.screens.results import marks_of
from game.screens.slots import standing
from game.ui import palette
from game.ui.menu import Item
from game.ui.route import MAP_PANEL_TOP, MARK_RADIUS, draw_route
from game.ui.text import draw_heading, draw_text
from game.wording import name_of, points_left

_PANEL = Rect(4, MAP_PANEL_TOP, 418, 44)
_MENU_BUTTON = Rect(424, MAP_PANEL_TOP, 52, 44)
_WITHIN_REACH = 16
_STRIDE = 2.5
"""Pixels a tick, at the least."""
_FIGURE_SCALE = 0.5
_OUTLINE = (-1, 0), (1, 0), (0, -1), (0, 1)
"""So that he stands out from any picture."""


class JourneyMap(Screen):
    def __init__(self, flow: Navigator, campaign: Campaign, coming_from: str, stay: bool) -> None:
        """The hero walks on from the stage `coming_from` to the next, unless he is to `stay`."""
        self.campaign = campaign
        self.stops = stops_of(campaign)
        self._flow, self._screens = flow, flow.screens
        context, look = flow.screens.context, flow.table.journey
        self._open = [at for at, it in enumerate(self.stops) if it.access is not Access.LOCKED]
        following = next((at for at in self._open if self.stops[at].access is Access.NEXT), self._open[-1])
        start = next((at for at in self._open if self.stops[at].stage == coming_from), following)
        self._index = start if stay else following
        self._feet, self._facing = Vector2(self.stops[start].place), 1
        self._picture = Background(context.project.asset(look.picture), SCREEN[1])
        sprite = flow.balance.units[HERO].sprite
        self._poses = {
            it: context.sprites.animation(sprite, it).scaled(_FIGURE_SCALE) for it in ("idle", "run")
        }
        self._ticks = 0
        context.audio.music(look.music or None)

    @property
    def selected(self) -> Stop:
        return self.stops[self._index]

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        self._walk()
        pointer, (across, down) = controls.pointer, controls.direction
        if step := across or -down:
            at = self._open.index(self._index) + step
            self._select(self._open[max(0, min(at, len(self._open) - 1))])
        pointed = self._pointed_at(pointer)
        if pointed is not None:
            self._select(pointed)
        clicks = pointer.pressed and (pointed is not None or _PANEL.collidepoint(pointer.position))
        asks_for_menu = pointer.pressed and _MENU_BUTTON.collidepoint(pointer.position)
        if Action.CONFIRM in controls.pressed or clicks:
            self._choose()
        elif controls.cancelled or Action.PAUSE in controls.pressed or asks_for_menu:
            self._screens.context.audio.play("pause")
            self._screens.open(ListDialog(self._screens, self._mode_name, self._menu))
        elif Action.SHEET in controls.pressed and self._flow.offers_sheet(self.campaign):
            self._open_sheet()

    def draw(self, surface: Surface, blend: float) -> None:
        context, stop = self._screens.context, self.selected
        self._picture.draw(surface, self._ticks + blend)
        draw_route(surface, self.stops, [self._rank(it) for it in self.stops])
        pygame.draw.circle(surface, palette.WHITE, stop.place, MARK_RADIUS + 2 + self._ticks // 20 % 2, 1)
        pose = self._poses["idle" if self._feet == Vector2(stop.place) else "run"]
        x, y = self._feet.x, self._feet.y - MARK_RADIUS + 1
        for across, down in _OUTLINE:
            pose.draw(surface, (x + across, y + down), self._ticks, self._facing, flash=True)
        pose.draw(surface, (x, y), self._ticks, self._facing)
        if self._screens.dialogs:
            return
        draw_heading(surface, self._mode_name(), (10, 15), size=18, anchor="midleft", width=300)
        draw_text(
            surface,
            standing(self.campaign, self._flow.balance),
            (10, 30),
            palette.MUTED,
            outline=True,
            width=390,
        )
        for row, note in enumerate(self.notes()):
            draw_text(surface, note, (10, 42 + 12 * row), palette.GOLD, outline=True)
        for box in (_PANEL, _MENU_BUTTON):
            context.border.draw(surface, box)
        draw_text(surface, _("Menu"), _MENU_BUTTON.center, palette.MUTED, anchor="center")
        middle, width = _PANEL.centerx, _PANEL.width - 16
        draw_heading(surface, name_of(stop.row), (middle, _PANEL.top + 16), size=16, width=width)
        draw_text(surface, self._about(stop), (middle, _PANEL.top + 29), anchor="midtop", width=width)
        draw_prompts(surface, context, {Action.CONFIRM: _("Choose"), Action.BACK: _("Menu")})

    def leave(self) -> None:
        self.campaign.save()

    def notes(self) -> list[str]:
        """What the corner says under the party's standing."""
        campaign, notes = self.campaign, []
        if campaign.finished:
            notes.append(_("Finished. The menu begins it again."))
        elif campaign.playthrough > 1:
            notes.append(_("Playthrough {number}").format(number=campaign.playthrough))
        if self._unspent and self._flow.offers_sheet(campaign):
            notes.append(f"{points_left(self._unspent)} [{self._screens.context.prompt(Action.SHEET)}]")
        return notes

    @property
    def _unspent(self) -> int:
        return sum(sheet.unspent for sheet in self.campaign.party.sheets.values())

    def _mode_name(self) -> str:
        return name_of(self._flow.table.modes[self.campaign.mode])

    def _rank(self, stop: Stop) -> str:
        best = self.campaign.best.get(stop.stage)
        return self._flow.balance.ranks.letter(best.score) if best and best.score is not None else ""

    def _about(self, stop: Stop) -> str:
        if stop.access is Access.NEXT:
            return (
                _("The journey goes on here")
                if self.campaign.checkpoint is None
                else _("Go on from the checkpoint")
            )
        if stop.access is Access.OPEN:
            return _("Passed by, and open to play")
        best = self.campaign.best.get(stop.stage)
        return " · ".join(f"{it.label} {it.value}" for it in marks_of(best)) if best else _("Stage won")

    def _walk(self) -> None:
        goal = Vector2(self.selected.place)
        if goal.x != self._feet.x:
            self._facing = 1 if goal.x > self._feet.x else -1
        self._feet = self._feet.move_towards(goal, max(_STRIDE, self._feet.distance_to(goal) / 12))

    def _pointed_at(self, pointer: Pointer) -> int | None:
        if not (pointer.moved or pointer.pressed):
            return None
        away, nearest = min((math.dist(self.stops[at].place, pointer.position), at) for at in self._open)
        return nearest if away <= _WITHIN_REACH else None

    def _select(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self._screens.context.audio.play("menu_move")

    def _choose(self) -> None:
        flow, campaign, stop = self._flow, self.campaign, self.selected
        self._screens.context.audio.play("menu_confirm")
        if stop.access is Access.NEXT:
            flow.play(campaign)
            return
        play = partial(flow.play, campaign, stop.stage)
        if stop.access is Access.WON:
            items = [Item(_("Play again"), play, hint=_("Enemies that have given their XP give no more."))]
        else:
            items = [Item(_("Play"), play, hint=_("The journey keeps its place."))]
        if stop.access is Access.WON and flow.has_trial(campaign, stop.stage):
            trial = partial(flow.time_trial, campaign, stop.stage)
            items.append(Item(_("Time trial"), trial, hint=_("Race the ghost of your fastest run.")))
        self._screens.open(ListDialog(self._screens, lambda: name_of(stop.row), lambda: items))

    def _menu(self) -> Sequence[Item]:
        screens, campaign, items = self._screens, self.campaign, []
        if campaign.finished:
            is_harder = campaign.second_difficulty in self._flow.balance.difficulties
            hint = (
                _("The same party, and stronger enemies that give XP again.")
                if is_harder
                else _("The same party, and enemies that give XP again.")
            )
            items.append(Item(_("New playthrough"), self._ask_to_begin_again, hint=hint))
        if self._flow.offers_sheet(campaign):
            unspent = self._unspent
            items.append(
                Item(_("Character sheet"), self._open_sheet, hint=points_left(unspent) if unspent else "")
            )
        warning = _("The game is saved.") if campaign.slot else _("This game is not saved.")
        return [
            *items,
            Item(_("Options"), opener(screens, partial(Options, screens))),
            Item(_("Leave for the title"), self._flow.to_title, hint=warning),
        ]

    def _open_sheet(self) -> None:
        self._screens.open(CharacterSheet(self._screens, self.campaign, self._flow.balance))

    def _ask_to_begin_again(self) -> None:
        def begin() -> None:
            self.campaign.begin_again()
            self._flow.to_map(self.campaign)

        warning = _("The map closes again. Levels, items and best results are kept.")
        self._screens.open(Question(self._screens, _("New playthrough"), warning, Item(_("Begin"), begin)))
