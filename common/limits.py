"""The largest input accepted. Readers check these before they allocate or decompress."""

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_CELLS = 16_000_000
MAX_OBJECTS = 50_000
MAX_LEVEL = 999
MAX_ROWS = 1_000
"""In each of `[terrain]`, `[devices]`, `[pickups]` and `[shots]`."""
MAX_SHAPE_POINTS = 1_000
MAX_PIECES = 100_000
"""Of terrain that is not whole solid cells, once its shapes are cut up."""
MAX_SIGNALS = 256
MAX_SPAWNS = 99
"""From one spawner."""
MAX_SPAWNED_AT_ONCE = 100
MAX_PROPERTY_NAME = 100
"""Letters in the name of one that the inspector adds."""
MAX_SCENE_LINES = 200
MAX_SCENE_TEXT = 2_000
"""Letters in one line of a story scene."""
MAX_TITLE = 80
"""Letters in a game's title."""
MAX_FORMER_IDS = 32
"""Of a stage or a mode."""
MAX_REPAIR_CELLS = 1_000_000
"""Of a map on which a repair is looked for."""
MAX_REPAIRS = 50
"""Flaws that one `repair` command tries to mend."""
MAX_FIX_CELLS = 48
"""That a repair changes in one place."""
MAX_NESTING = 32
MAX_IMAGE_SIDE = 16_384
MAX_ASSET_NAME = 64
MAX_IMPORTED_FILES = 1_000
"""In one drop, or one folder of frames."""
MAX_ANIMATIONS = 128
"""Of an imported sprite."""
MAX_SPRITE_PIXELS = 4096 * 4096
MAX_SHEET_TILES = 16_384
"""Of a sheet that is imported as a tileset."""
MAX_BACKDROPS = 16
"""In one drop."""
MAX_SKIN_FILES = 100_000
MAX_WORKBOOK_BYTES = 16 * 1024 * 1024
"""Unpacked."""
MAX_WORKBOOK_CELLS = 500_000
"""On a sheet with merged cells, each of which counts once for every row in use."""
MAX_SUMMONS = 16
"""Standing at once, on each side of a battle."""
MAX_ROUND = 50
"""The latest that a battle map can name: for a reinforcement, or to survive to."""
MAX_ATTACKS = 8
"""Of a composed enemy, in each phase."""
MAX_PHASES = 8
MAX_LOOT_LINES = 16
MAX_VOLLEY = 32
MAX_LIVE_SHOTS = 1_000
"""On a platform stage. Any more are not shot."""
MAX_ASSISTANTS = 3
"""Characters with an assist: the button calls one, and with up or down another."""
MAX_DIFFICULTIES = 32
MAX_CHANGES = 64
"""Lines of one difficulty."""
MAX_KEY = 200
"""Letters in the key that one of those lines names."""
MAX_PLAYTHROUGHS = 1_000
"""At each skill."""
MAX_TARGETS = 100
MAX_TUNED_NUMBERS = 8
"""That one goal seek moves."""
MAX_TRIALS = 400
"""Tables that one goal seek tries."""
MAX_RANKED_NUMBERS = 100
MAX_CACHED_VISITS = 20_000
"""Stages played by playthroughs, that are remembered."""
MAX_RECORDINGS = 2_000
"""Of players' tries: in one player's folder, and open in the editor."""
MAX_RECORDING_BYTES = 1024 * 1024
MAX_RECORDING_MINUTES = 120
MAX_GHOST_MINUTES = 10
MAX_PAR = 3_600
MAX_SEARCHED_FILES = 20_000
"""In the folders that are searched for recordings."""
MAX_SOFT_LOCKS = 20
"""That are listed for one map."""
