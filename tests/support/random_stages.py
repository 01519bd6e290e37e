"""Random small maps of every terrain and device, and a search that presses every button in them."""

import random
from collections import deque

from common.analysis.routes.leaps import BUTTONS, is_harmed
from common.measures import SUBPIXELS, grown
from common.platformer.layout import Layout
from common.platformer.movement import standing
from common.platformer.state import Stance
from common.platformer.step import advance
from tests.support.exhaustive import random_picture
from tests.support.maps import platform_level

FEATURES = (
    *("one_way", "ladder", "spikes", "breakable", "crumbling", "secret", "slope"),
    *("spring", "lift", "switch", "timer", "key", "candle", "trigger", "arena", "passage"),
)
_COLUMNS, _ROWS = 12, 16
_LIFT_TICKS = 120


class _Sketch:
    """A tall map, so that much of it is out of reach without help."""

    def __init__(self, seed):
        self.dice = random.Random(f"stage {seed}")
        self.grid = [list(line) for line in random_picture(seed, _COLUMNS, _ROWS).splitlines()]
        self.properties = {"door": []}

    def stand(self):
        """A free cell on the ground."""
        cells = [
            (x, y)
            for y in range(_ROWS - 1)
            for x in range(_COLUMNS)
            if self.grid[y + 1][x] == "#" and all(line[x] == "." for line in self.grid[max(y - 2, 0) : y + 1])
        ]
        return self.dice.choice(cells) if cells else (0, 0)

    def anywhere(self):
        return self.dice.randrange(_COLUMNS), self.dice.randrange(3, _ROWS - 3)

    def put(self, mark, x, y, width=1, height=1, over="."):
        """Up and to the right of a cell, clear of the hero at the start."""
        for row in range(max(y - height + 1, 0), y + 1):
            for column in range(max(x, 0), min(x + width, _COLUMNS)):
                is_clear = all(line[column] != "S" for line in self.grid[row : row + 3])
                if self.grid[row][column] in over and is_clear:
                    self.grid[row][column] = mark

    def wall(self, mark, gap=3):
        """From top to bottom, with a way through at some ground."""
        x, y = self.stand()
        self.put(mark, x, y, height=gap)
        self.put("#", x, y - gap, height=_ROWS)

    def door(self, **lock):
        self.wall("|")
        self.properties["door"] = {**dict(self.properties["door"]), **lock}

    def add(self, feature):
        dice, (x, y) = self.dice, self.stand()
        match feature:
            case "one_way":
                for _ in range(3):
                    self.put("-", *self.anywhere(), dice.randint(2, 6), over=".#")
            case "ladder":
                self.put("H", x, y, height=dice.randint(5, 12), over=".#")
            case "spikes":
                self.put("^", x, y, dice.randint(1, 3))
            case "breakable":
                self.wall("%")
            case "secret":
                self.wall(":")
            case "crumbling":
                self.put("~", *self.anywhere(), 2)
            case "slope":
                way, mark = dice.choice([(1, "/"), (-1, "\\")])
                for step in range(dice.randint(2, 4)):
                    self.put(mark, x + way * step, y - step)
                    self.put("#", x + way * step, y, height=step)
            case "spring":
                self.put("s", x, y)
            case "lift":
                self.put("L", *self.anywhere(), 2)
                travel = dice.choice(
                    [{"dx": 64}, {"dx": -64}, {"dy": 64}, {"dy": -64}, {"dx": 48, "dy": -48}]
                )
                self.properties["lift"] = {**travel, "period": _LIFT_TICKS / 60}
            case "switch" | "timer":
                self.put("x", x, y)
                self.properties["switch"] = {"sends": "a", "time": 1.5 * (feature == "timer")}
                self.door(signal="a")
            case "key" | "candle":
                self.put("k" if feature == "key" else "i", x, y)
                self.properties["candle"] = {"drop": "iron_key"}
                self.door(needs="iron_key")
            case "trigger" | "arena":
                self.put("T" if feature == "trigger" else "A", x, y, 2, 3)
                self.properties[feature] = {"sends": "a"}
                self.door(signal="a")
            case "passage":
                self.put("p", x, y)
                self.put("p", *self.stand())
                self.properties["passage"] = [{"name": "a", "to": "b"}, {"name": "b", "to": "a"}]


def random_stage(seed, features=2, enemies=""):
    """Seeds in a row take each feature in turn, with others by chance."""
    sketch = _Sketch(seed)
    for feature in FEATURES[seed % len(FEATURES)], *sketch.dice.sample(FEATURES, features - 1):
        sketch.add(feature)
    for mark in enemies:
        sketch.put(mark, *sketch.stand())
    sketch.properties["passage"] = sketch.properties.get("passage", []) * features
    return platform_level("\n".join(map("".join, sketch.grid)), **sketch.properties)


def floors_stood_on(level, balance, grain=10):
    """Every (column, row) that holds the hero in any play in which nothing hurts him.

    States count as one within `grain` pixels, a quarter of a lift's round and half a second of a timer.
    """
    layout = Layout.of(level, balance)
    stage, grain = layout.stage.without_enemies(), grain * SUBPIXELS
    physics, devices = stage.physics, stage.devices.values()
    has_lift = any(it.platform(stage.begin(None).progress, 0) for it in devices if it.STEERS and it.id > 0)
    waiting, seen, cells = deque([stage.begin(standing(*layout.spawn, stage.terrain, physics))]), set(), set()
    while waiting:
        before = waiting.popleft()
        for buttons in _choices(before, stage):
            state = before
            for _ in range(5):
                state = advance(state, buttons, stage)
                if state.events and is_harmed(state):
                    break
                if state.motion.grounded and state.stance is Stance.FREE:
                    cells.update(_floors(state, stage))
            else:
                x, y, vx, vy, _, coyote, double_jump_ready, _, jump_held, *_ = state.motion
                progress = state.progress
                key = (
                    *(
                        x // grain,
                        y // grain,
                        round(vx / physics.run_speed * 0.7),
                        vy // (8 * physics.gravity),
                    ),
                    *(coyote > 0, double_jump_ready, double_jump_ready and jump_held, state.stance),
                    *(progress.open, progress.on, progress.done, min(progress.due - state.tick, 999) // 30),
                    has_lift and state.tick % _LIFT_TICKS * 4 // _LIFT_TICKS,
                )
                if key not in seen and y < stage.terrain.bounds[3] + physics.height:
                    seen.add(key)
                    waiting.append(state)
    return cells


def _choices(state, stage):
    """Up, down and attack can matter only near a device."""
    near = stage.everywhere.within(grown(stage.physics.body(*state.motion[:2]), stage.sword.reach))
    links = [link for it in near if not state.progress.is_used(it.id) for link in it.links()]
    extra = {buttons for link in links for buttons in (link.buttons, *link.rides)}
    return dict.fromkeys([*BUTTONS.values(), *sorted(extra, key=lambda it: it.flags)])


def _floors(state, stage):
    terrain = stage.terrain_in(state.progress)
    left, _, right, bottom = body = stage.physics.body(*state.motion[:2])
    row, pieces = bottom // terrain.cell_height, terrain.pieces_near(body)
    for column in range(left // terrain.cell_width, (right - 1) // terrain.cell_width + 1):
        start, end = max(left, column * terrain.cell_width), min(right, (column + 1) * terrain.cell_width)
        holds = (it.left < end and start < it.right and it.top_over(start, end) == bottom for it in pieces)
        if row >= 0 and (terrain.is_solid(column, row) or any(holds)):
            yield column, row


def runs_of(cells):
    """The ledges: each is a set of neighbouring cells."""
    runs = []
    for column, row in sorted(cells, key=lambda cell: cell[::-1]):
        if not runs or (column - 1, row) not in runs[-1]:
            runs.append(set())
        runs[-1].add((column, row))
    return runs
