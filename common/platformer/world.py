"""One platform stage in play. The same seed and inputs always give the same events."""

from copy import copy
from typing import Self

from common.balance import HERO, Balance
from common.damage import hero_max_hp
from common.events import End, Event, Heal, Outcome
from common.level import Level
from common.measures import SUBPIXELS, encloses, hundredths, in_hp, overlap, pixels, subpixels
from common.platformer import combat
from common.platformer.drops import Dropped, drift
from common.platformer.enemy import AnyEnemy, Placement
from common.platformer.events import CheckpointReached, Cue, CueKind, Item, Pickup, Shot
from common.platformer.hazards import Hazard
from common.platformer.hero import Hero
from common.platformer.layout import Fixture, Layout
from common.platformer.movement import Inputs, Motion, standing
from common.platformer.room import Room
from common.platformer.sleepers import Sleepers
from common.problems import refuse_fatal
from common.progression import Party, Sheet
from common.vocabulary import CHECKPOINT, PORTAL, POTION, SIGN

_ROLL_CALL_EVERY = 8  # ticks
_UNBURY_WITHIN = 12  # cells


class World:
    """Lengths are in sub-pixels and HP in hundredths. `enemies` and `fixtures` hold only those in range."""

    enemies: list[AnyEnemy]
    fixtures: list[Fixture]
    shut_room: Room | None

    def __init__(
        self,
        level: Level,
        balance: Balance,
        party: Party | None = None,
        *,
        seed: int = 0,
        checkpoint: int | None = None,
        peaceful: bool = False,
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
        self.gone: frozenset[int] = frozenset()
        """The ids of the enemies defeated and the items taken."""
        self.sign: Fixture | None = None
        """The sign that the hero is reading."""
        self._events: list[Event] = []
        self._furnish(level, balance, {})
        start = next((f for f in self.layout.fixtures if f.kind == CHECKPOINT and f.id == checkpoint), None)
        self.checkpoint = start.id if start else None
        self.place_hero(*((start.x, start.y) if start else self._spawn))

    def step(self, inputs: Inputs) -> list[Event]:
        """Advance the world by one tick and report what happened. A finished stage stands still."""
        if self.outcome != "running":
            return []
        self.tick += 1
        self._events += self.hero.update(inputs, self.terrain)
        if self.tick % _ROLL_CALL_EVERY == 0:
            self._call_roll()
        self._shut_room_round_hero()
        self._move_hazards()
        for enemy in self.enemies:
            enemy.update(self)
        combat.resolve_contacts(self)
        if self.hazards:
            combat.resolve_hazards(self)
        combat.resolve_void(self)
        self._touch_drops()
        self._touch_fixtures()
        events, self._events = self._events, []
        return events

    @property
    def sheet(self) -> Sheet:
        return self.party.sheet(HERO)

    @property
    def max_hp(self) -> int:
        return hero_max_hp(self.sheet.allocation, self.balance)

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
        twin.enemies, twin.fixtures = [copy(enemy) for enemy in self.enemies], list(self.fixtures)
        twin.hazards, twin.drops, twin._events = list(self.hazards), list(self.drops), []
        twin._far_enemies, twin._far_fixtures = self._far_enemies.copy(), self._far_fixtures.copy()
        return twin

    def place_hero(self, x: int, y: int) -> None:
        """Put the hero at rest at a position, or as near to it as terrain allows."""
        self._free_hero(standing(x, y, self.terrain, self.hero.physics))

    def adopt(self, level: Level, balance: Balance) -> None:
        """Carry on in an edited map or table. The hero and every unedited enemy stay as they are.

        Raises `InputError`, and changes nothing, if the edited map cannot be played.
        """
        unchanged = level.terrain == self.level.terrain
        kept = {enemy.placement: copy(enemy) for enemy in (*self.enemies, *self._far_enemies)}
        self._furnish(
            level, balance, kept if unchanged else {p: e for p, e in kept.items() if not p.row.PATROLS}
        )
        self.hero.tune(balance)
        self.hero.wounds = min(self.hero.wounds, self.max_hp - 1)
        self._free_hero(self.hero.motion)
        self._shut_room_round_hero()

    # What behaviours and combat ask of the world.

    def report(self, *events: Event) -> None:
        self._events += events

    def cue(self, kind: CueKind, x: int, y: int) -> None:
        self.report(Cue(kind, pixels(x), pixels(y)))

    def in_sight(self, enemy: AnyEnemy) -> bool:
        hero, senses = self.hero.motion, self.balance.senses
        return (
            abs(hero.x - enemy.x) <= senses.sight_across * SUBPIXELS
            and abs(hero.y - enemy.y) <= senses.sight_up_down * SUBPIXELS
        )

    def add_hazard(self, hazard: Hazard) -> None:
        self.report(Shot(hazard.source, hazard.kind))
        if hazard.burn_time or not self.terrain.blocks(hazard.box):
            self.hazards.append(hazard)

    def put_out_flames(self, enemy: AnyEnemy) -> None:
        self.hazards = [h for h in self.hazards if not (h.burn_time and h.source_id == enemy.id)]

    def remove_enemy(self, enemy: AnyEnemy) -> None:
        self.enemies.remove(enemy)
        self.gone |= {enemy.id}
        self.put_out_flames(enemy)
        if self.shut_room and not self.bosses:
            self.shut_room, self.terrain = None, self.level.terrain
            self._guarded = self._guarded_rooms()
            self.cue("gate_open", enemy.x, enemy.y)

    @property
    def bosses(self) -> list[AnyEnemy]:
        """The living bosses of the shut room."""
        return [enemy for enemy in self.enemies if self.shut_room and enemy.placement.room == self.shut_room]

    def _furnish(self, level: Level, balance: Balance, kept: dict[Placement, AnyEnemy]) -> None:
        layout = Layout.of(level, balance)
        refuse_fatal(layout.problems)
        assert layout.spawn  # Its absence is fatal.
        self.level, self.balance, self.layout, self._spawn = level, balance, layout, layout.spawn
        self.terrain = level.terrain
        self.shut_room = None
        placements = [] if self.peaceful else [p for p in layout.enemies if p.id not in self.gone]
        enemies = [
            kept.get(placement) or placement.row.create(placement, level.terrain) for placement in placements
        ]
        self._wake_range = subpixels(balance.senses.wake_range)
        # A boss never sleeps, since its room may be wider than the wake range.
        self.enemies = [enemy for enemy in enemies if enemy.placement.room]
        self._far_enemies = Sleepers(
            (enemy for enemy in enemies if not enemy.placement.room), self._wake_range
        )
        self.fixtures = []
        self._far_fixtures = Sleepers((f for f in layout.fixtures if f.id not in self.gone), self._wake_range)
        self._guarded = self._guarded_rooms()

    def _guarded_rooms(self) -> tuple[Room, ...]:
        return tuple(dict.fromkeys(enemy.placement.room for enemy in self.enemies if enemy.placement.room))

    def _free_hero(self, motion: Motion) -> None:
        physics = self.hero.physics
        shift = self.terrain.way_out(physics.body(motion.x, motion.y), _UNBURY_WITHIN)
        if shift != (0, 0):
            x, y = (motion.x + shift[0], motion.y + shift[1]) if shift else self._spawn
            motion = standing(x, y, self.terrain, physics)
        self.hero.motion = motion
        self._call_roll()

    def _call_roll(self) -> None:
        x, y = self.hero.motion.x, self.hero.motion.y
        bosses = [enemy for enemy in self.enemies if enemy.placement.room]
        others = [enemy for enemy in self.enemies if not enemy.placement.room]
        self.enemies = bosses + self._far_enemies.exchange(others, x, y)
        self.fixtures = self._far_fixtures.exchange(self.fixtures, x, y)
        reach = self._wake_range
        self.hazards = [h for h in self.hazards if abs(h.box[0] - x) <= reach and abs(h.box[3] - y) <= reach]

    def _shut_room_round_hero(self) -> None:
        for room in () if self.shut_room else self._guarded:
            if encloses(room.box, self.hero.body):
                self.shut_room, self.terrain = room, self.level.terrain.shut(room.box)
                self.cue("gate_shut", self.hero.motion.x, self.hero.motion.y)
                return

    def _move_hazards(self) -> None:
        flying = []
        for hazard in self.hazards:
            if hazard.burn_time:
                if self.tick - hazard.born < hazard.burn_time:
                    flying.append(hazard)
            elif moved := hazard.flown(self.terrain):
                flying.append(moved)
            else:
                left, _, right, bottom = hazard.box
                self.cue(
                    "skull_break" if hazard.kind == "skull" else "fireball_break", (left + right) // 2, bottom
                )
        self.hazards = flying

    def _touch_drops(self) -> None:
        if not self.drops:
            return
        body, lying = self.hero.body, []
        for drop in self.drops:
            if self.outcome == "running" and overlap(drop.box, body):
                self._take(drop.item)
            else:
                lying.append(drift(drop, self.hero, self.terrain, self.balance))
        self.drops = lying

    def _touch_fixtures(self) -> None:
        left, top, right, bottom = self.hero.body
        self.sign = None
        for fixture in self.fixtures:
            box = fixture.box
            if (
                box[0] < right
                and left < box[2]
                and box[1] < bottom
                and top < box[3]
                and self.outcome == "running"
            ):
                self._touch(fixture)

    def _touch(self, fixture: Fixture) -> None:
        if fixture.kind == SIGN:
            self.sign = fixture
        elif fixture.kind == CHECKPOINT:
            if self.checkpoint != fixture.id:
                self.checkpoint = fixture.id
                self.report(CheckpointReached(fixture.id, fixture.name))
        elif fixture.kind == PORTAL:
            self.outcome = "won"
            self.cue("portal", fixture.x, fixture.y)
        else:
            self.fixtures = [other for other in self.fixtures if other is not fixture]
            self.gone |= {fixture.id}
            self._take("potion" if fixture.kind == POTION else "key")

    def _take(self, item: Item) -> None:
        self.report(Pickup(item))
        if item == "key":
            self.outcome = "won"
            return
        healed = min(hundredths(self.balance.things.potion_heal), self.hero.wounds)
        self.hero.wounds -= healed
        self.report(Heal(HERO, in_hp(healed)))
