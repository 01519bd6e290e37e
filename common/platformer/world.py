"""One platform stage in play. The same seed and inputs always give the same events."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Self

from common.balance import HERO, Balance
from common.balance.loot import Roll
from common.damage import hero_max_hp, sword_cooldown
from common.events import End, Event, Heal, Outcome, Summoned
from common.kept import Kept
from common.level import Level
from common.limits import MAX_LIVE_SHOTS
from common.measures import SUBPIXELS, encloses, grown, hundredths, in_hp, overlap, pixels, subpixels
from common.platformer import assists, combat, looting
from common.platformer.buttons import Buttons
from common.platformer.device import Device
from common.platformer.drops import Dropped, resting
from common.platformer.enemy import AnyEnemy, Placement, middle_of_hero
from common.platformer.events import Acted, Cue, Shot, ShotBroke
from common.platformer.hero import Hero
from common.platformer.layout import Fixture, Layout
from common.platformer.movement import Inputs, Motion, standing
from common.platformer.population import Population
from common.platformer.progress import Progress
from common.platformer.room import Room
from common.platformer.shot import Hazard
from common.platformer.state import StageState
from common.platformer.step import settle
from common.problems import refuse_fatal
from common.progression import Party, Sheet

_WAKE_EVERY = 8  # ticks
_UNBURY_WITHIN = 12  # cells


class World:
    """Lengths are in sub-pixels and HP in hundredths. `enemies` holds only those in range.

    `advance` steps the hero and the devices, and this adds the enemies, their shots, drops, HP and assists.
    """

    _population: Population
    shut_room: Room | None
    _guarded: tuple[Room, ...]

    def __init__(
        self,
        level: Level,
        balance: Balance,
        party: Party | None = None,
        *,
        seed: int = 0,
        checkpoint: int | None = None,
        peaceful: bool = False,
        kept: Kept | None = None,
    ) -> None:
        """Raises `InputError` if the map cannot be played. A checkpoint that it lacks means the spawn."""
        self.party = party or Party()
        self.seed = seed
        self.peaceful = peaceful
        self.tick = 0
        self.outcome: Outcome = "running"
        self.hero = Hero(Motion(0, 0), balance)
        self.hazards: list[Hazard] = []
        self.drops: list[Dropped] = []
        self.spoils: tuple[looting.Spoils, ...] = ()
        """The drops that are still to appear."""
        self.assists = assists.Assists()
        self._summoned = 0
        self.defeated: frozenset[int] = frozenset()
        """The ids of the enemies."""
        self._events: list[Event] = []
        layout = self._checked(level, balance)
        start = layout.stage.devices.get(checkpoint or 0)
        start = start if start and start.RESTARTS else None
        # What was kept at a checkpoint that has gone might shut him out from the spawn.
        progress = Progress.restored(
            kept if kept and (start or not checkpoint) else Kept(), start.id if start else None
        )
        progress = layout.with_keepers_back(progress)
        for_good = {it.id for it in layout.devices if it.lasting and it.id in self.party.claimed}
        self.hero.state = StageState(self.hero.motion, replace(progress, taken=frozenset(for_good)))
        self._load_level(level, balance, layout, {})
        self.place_hero(*((start.x, start.y) if start else self._spawn))

    def step(self, inputs: Inputs) -> list[Event]:
        """Advance the world by one tick and report what happened. A finished stage stands still."""
        if self.outcome != "running":
            return []
        self.tick += 1
        hero = self.hero
        if self.party.sheets.get(HERO) is not self._armed_for:
            self._fit_sword()
        buttons = inputs if type(inputs) is Buttons else Buttons.of(inputs)
        calls = buttons.assist and not hero.state.buttons.assist
        self._events += hero.advance(buttons, self.stage)
        state = hero.state
        if state.progress is not self._progress:
            self._follow_progress()
        if self.tick % _WAKE_EVERY == 0:
            self._wake_nearby()
        if self._guarded and not self.shut_room:
            self._shut_room_round_hero()
        if self.hazards:
            self._move_hazards()
        if enemies := self._population.awake:
            for enemy in enemies:
                enemy.update(self)
            combat.resolve_contacts(self)
        if self.assists.shots:
            assists.move_shots(self)
        if calls and self.outcome == "running":
            assists.call(self, buttons)
        if self.hazards:
            combat.resolve_hazards(self)
        if not state.motion.grounded:
            combat.resolve_void(self)
        if self.drops:
            looting.touch_drops(self)
        if self.spoils:  # After that, so that what was waited for is seen before it is taken.
            looting.leave_what_is_due(self)
        if state.events:
            self._play_out(state.events)
        for device in self._updating:
            device.update(self)
        events, self._events = self._events, []
        return events

    @property
    def enemies(self) -> list[AnyEnemy]:
        return self._population.awake

    @enemies.setter
    def enemies(self, enemies: list[AnyEnemy]) -> None:
        self._population.awake = enemies

    @property
    def state(self) -> StageState:
        return self.hero.state

    @property
    def checkpoint(self) -> int | None:
        return self.state.progress.checkpoint

    @checkpoint.setter
    def checkpoint(self, checkpoint: int | None) -> None:
        self.change(self.state.having(replace(self.state.progress, checkpoint=checkpoint)))

    @property
    def gone(self) -> frozenset[int]:
        """The ids of the enemies defeated and the things used up."""
        return self.defeated | self.state.progress.done | self.state.progress.taken

    @property
    def devices(self) -> tuple[Device, ...]:
        """Those in range, special terrain included."""
        return self.stage.everywhere.within(grown(self.hero.body, self._wake_range))

    @property
    def fixtures(self) -> list[Fixture]:
        """The objects in range that are not enemies, and are not used up."""
        is_used = self.state.progress.is_used
        return [Fixture.of(it) for it in self.devices if it.id > 0 and not is_used(it.id)]

    @property
    def touched(self) -> list[Device]:
        """The devices that the hero is at."""
        body, motion = self.hero.body, self.hero.motion
        return [it for it in self.stage.nearby.near(motion.x, motion.y) if overlap(it.box, body)]

    @property
    def sign(self) -> Fixture | None:
        """The sign that the hero is reading."""
        signs = [it for it in self.touched if it.sign and self.outcome == "running"]
        return Fixture.of(signs[-1]) if signs else None

    @property
    def feet(self) -> tuple[int, int]:
        """The hero's, in pixels. In the void, where he left the map."""
        return pixels(self.hero.motion.x), pixels(min(self.hero.motion.y, self.terrain.bounds[3]))

    @property
    def sheet(self) -> Sheet:
        return self.party.sheet(HERO)

    @property
    def max_hp(self) -> int:
        return hero_max_hp(self.sheet.allocation, self.balance) + hundredths(self.sheet.extra_hp)

    @property
    def hp(self) -> int:
        return 0 if self.outcome == "lost" else max(self.max_hp - self.hero.wounds, 0)

    def summary(self) -> End:
        motion, sheet = self.hero.motion, self.sheet
        hero = {"x": pixels(motion.x), "y": pixels(motion.y), "hp": in_hp(self.hp)}
        return End(
            self.outcome, {HERO: {**hero, "level": sheet.level, "xp": sheet.xp, "points": sheet.unspent}}
        )

    def copy(self) -> Self:
        """A separate world in the same state, cheap enough for a search to branch on."""
        twin = copy(self)
        twin.party, twin.hero = self.party.copy(), copy(self.hero)
        twin._population = self._population.copy()
        twin.hazards, twin.drops, twin._events = list(self.hazards), list(self.drops), []
        return twin

    def place_hero(self, x: int, y: int) -> None:
        """Put the hero at rest at a position, or as near to it as terrain allows."""
        self._free_hero(standing(x, y, self.terrain, self.hero.physics))

    def adopt(self, level: Level, balance: Balance) -> None:
        """Carry on in an edited map or table. The hero and every unedited enemy stay as they are.

        Raises `InputError`, and changes nothing, if the edited map cannot be played.
        """
        layout = self._checked(level, balance)
        unchanged = layout.stage.terrain == self.stage.terrain
        kept = {it.placement: copy(it) for it in self._population if unchanged or not it.row.PATROLS}
        self.hazards = [
            it for it in self.hazards if type(balance.shots.get(it.kind)) is type(self.balance.shots[it.kind])
        ]
        self.drops = [it for it in self.drops if it.item in balance.pickup_classes]
        if balance.shots != self.balance.shots:
            self.assists = self.assists._replace(shots=())
        self.hero.tune(balance)
        self._load_level(level, balance, layout, kept)
        self.hero.wounds = min(self.hero.wounds, self.max_hp - 1)
        self._free_hero(self.hero.motion)
        self._shut_room_round_hero()

    # What behaviours and combat ask of the world.

    def report(self, *events: Event) -> None:
        self._events += events

    def cue(self, kind: str, x: int, y: int) -> None:
        self.report(Cue(kind, pixels(x), pixels(y)))

    def in_sight(self, enemy: AnyEnemy) -> bool:
        """A boss sees all of his room."""
        if self.shut_room and enemy.placement.boss and enemy.placement.lair == self.shut_room:
            return True
        hero, (across, up_down) = self.hero.state[0], self._sight
        return -across <= hero[0] - enemy.x <= across and -up_down <= hero[1] - enemy.y <= up_down

    def add_hazard(self, hazard: Hazard) -> None:
        if len(self.hazards) >= MAX_LIVE_SHOTS:
            return
        self.report(Shot(hazard.source, hazard.kind))
        if self.balance.shots[hazard.kind].THROUGH_TERRAIN or not self.terrain.blocks(hazard.box):
            self.hazards.append(hazard)

    def summon(self, summoner: AnyEnemy, unit: str, x: int, y: int) -> None:
        if self._population.is_crowded:
            return
        placement = self.layout.summoned(unit, self._summoned, summoner.placement, x, y, self.terrain)
        if placement:
            self._summoned += 1
            self._population.add(enemy := placement.row.create(placement, self.stage.terrain), self.tick)
            self.cue("summon", enemy.x, enemy.y)
            self.report(Summoned(summoner.placement.name, unit, pixels(enemy.x), pixels(enemy.y)))

    def put_out_flames(self, enemy: AnyEnemy) -> None:
        self.hazards = [h for h in self.hazards if not (h.burn_time and h.source_id == enemy.id)]

    def remove_enemy(self, enemy: AnyEnemy) -> None:
        self.enemies.remove(enemy)
        self.defeated |= {enemy.id}
        self.put_out_flames(enemy)
        if enemy.row.drop_delay:  # The hero is not to fall while he waits for what he has won.
            self.hazards = [it for it in self.hazards if it.source_id != enemy.id]
        if self.shut_room in self._guarded and self.shut_room not in self._population.guarded_rooms:
            self._guarded = self._population.guarded_rooms
            self._set_room(None)
            self.cue("gate_open", enemy.x, enemy.y)

    @property
    def bosses(self) -> list[AnyEnemy]:
        """Those that are being fought: in the room that is shut, or in sight if they have none."""
        return [
            it
            for it in (self.enemies if self._population.has_bosses else ())
            if it.placement.is_boss
            and (it.placement.lair == self.shut_room if it.placement.lair else self.in_sight(it))
        ]

    # What devices ask of it.

    def change(self, state: StageState) -> None:
        """Take the state that a device has made out of the present one, and play out what it added."""
        before = self.state
        self.hero.state = settle(state, before.progress.on, self.stage)
        self._follow_progress()
        self._play_out(self.state.events[len(before.events) :])

    def heal(self, hp: float) -> None:
        healed = min(hundredths(hp), self.hero.wounds)
        self.hero.wounds -= healed
        self.report(Heal(HERO, in_hp(healed)))

    def restore_mp(self, mp: int, x: int, y: int) -> None:
        assists.restore_mp(self, mp, x, y)

    def hurt(self, hp: float, source: str, from_x: int) -> bool:
        return combat.hurt_hero(self, hp, source, None, source, from_x)

    def roll_loot(self, owner: int, rolls: Iterable[Roll], x: int, y: int, delay: int = 0) -> None:
        looting.roll_loot(self, owner, rolls, x, y, delay)

    def spawn(self, device: Device, number: int) -> bool:
        """False if there are too many already."""
        if self._population.is_crowded:
            return False
        if placement := self.layout.spawned(device.id, number):
            self._population.add(enemy := placement.row.create(placement, self.stage.terrain), self.tick)
            self._population.has_bosses |= placement.is_boss
            enemy.face_hero(self)
        return True

    def is_guarded(self, room: Room) -> bool:
        """Whether an enemy of an arena lives, or is still to come."""
        void = self.terrain.bounds[3]
        return any(it.placement.arena == room and it.box[1] < void for it in self._population) or any(
            it.enemies_to_come(self.state) and self.room_round(it) == room for it in self._updating
        )

    def room_round(self, device: Device) -> Room | None:
        first = self.layout.spawned(device.id, 0)
        return first.arena if first else None

    def shut(self, room: Room | None) -> None:
        self._set_room(room)
        self.cue("gate_shut" if room else "gate_open", self.hero.motion.x, self.hero.motion.y)

    @staticmethod
    def _checked(level: Level, balance: Balance) -> Layout:
        layout = Layout.of(level, balance)
        refuse_fatal(layout.problems)
        return layout

    def _load_level(
        self, level: Level, balance: Balance, layout: Layout, kept: dict[Placement, AnyEnemy]
    ) -> None:
        assert layout.spawn  # Its absence is fatal.
        self.level, self.balance, self.layout, self._spawn = level, balance, layout, layout.spawn
        self.stage = layout.stage.without_enemies() if self.peaceful else layout.stage
        self._fit_sword()
        self.hero.state = self.stage.woken(self.state)
        self._set_room(None)
        done = self.state.progress.done
        placements = [
            it
            for it in (() if self.peaceful else layout.enemies)
            if it.id not in self.defeated and not (it.arena and it.arena.id in done)
        ]
        enemies = [kept.get(it) or it.row.create(it, self.stage.terrain) for it in placements]
        enemies += [it for placement, it in kept.items() if layout.is_spawned(placement)]
        self._sight = balance.senses.sight_across * SUBPIXELS, balance.senses.sight_up_down * SUBPIXELS
        self._wake_range = subpixels(balance.senses.wake_range)
        self._population = Population(enemies, (it.id for it in layout.enemies), self._wake_range)
        self._guarded = self._population.guarded_rooms
        self._updating: tuple[Device, ...] = ()

    def _fit_sword(self) -> None:
        """Points in Speed may be spent at any time."""
        self._armed_for = self.sheet
        self.stage = self.stage.with_cooldown(sword_cooldown(self.sheet.allocation, self.balance))
        self.hero.sword = self.stage.sword

    def _set_room(self, room: Room | None) -> None:
        self.shut_room = room
        self.hero.state = self.state.having(replace(self.state.progress, shut=room.box if room else None))
        self.terrain = self.stage.terrain_in(self.state.progress)
        self._progress = self.state.progress

    def _follow_progress(self) -> None:
        before, self._progress = self._progress, self.state.progress
        self.terrain = self.stage.terrain_in(self._progress)
        if before.open != self._progress.open:
            self.drops = [resting(it, self.terrain) if it.x == it.rest[0] else it for it in self.drops]

    def _free_hero(self, motion: Motion) -> None:
        physics = self.hero.physics
        shift = self.terrain.way_out(physics.body(motion.x, motion.y), _UNBURY_WITHIN)
        if shift != (0, 0):
            x, y = (motion.x + shift[0], motion.y + shift[1]) if shift else self._spawn
            motion = standing(x, y, self.terrain, physics)
        if motion is not self.hero.motion:
            self.hero.motion = motion
        self._wake_nearby()

    def _wake_nearby(self) -> None:
        x, y = self.hero.motion[:2]
        self._population.wake_round(x, y)
        reach = self._wake_range
        self.hazards = self.hazards and [
            h for h in self.hazards if abs(h.box[0] - x) <= reach and abs(h.box[3] - y) <= reach
        ]
        if self.stage.updating and not self.peaceful:
            near = self.shut_room.box if self.shut_room else (x, y, x, y)
            self._updating = self.stage.updating.within(grown(near, reach))

    def _shut_room_round_hero(self) -> None:
        for room in () if self.shut_room else self._guarded:
            if room.box[0] < self.hero.state[0][0] < room.box[2] and encloses(room.box, self.hero.body):
                self.shut(room)
                return

    def _move_hazards(self) -> None:
        flying, rows, tick, terrain = [], self.balance.shots, self.tick, self.terrain
        hero = middle_of_hero(self)
        for hazard in self.hazards:
            row = rows[hazard.kind]
            if moved := row.moved(hazard, tick, terrain, hero):
                flying.append(moved)
            elif row.ending:
                left, _, right, bottom = hazard.box
                self.report(
                    ShotBroke(
                        f"{hazard.kind}_break", pixels((left + right) // 2), pixels(bottom), hazard.kind
                    )
                )
        self.hazards = flying

    def _play_out(self, events: tuple[Event, ...]) -> None:
        """What the devices did. A hero who has just fallen takes nothing."""
        for event in events:
            if self.outcome != "running":
                return
            if isinstance(event, Acted):
                self.stage.devices[event.id].act(self)
            else:
                self.report(event)
        if self.state.progress.won and self.outcome == "running":
            self.outcome = "won"
