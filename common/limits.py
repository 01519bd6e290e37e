"""The largest input accepted. Readers check these before they allocate or decompress."""

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_CELLS = 16_000_000
MAX_OBJECTS = 50_000
MAX_LEVEL = 999
MAX_NESTING = 32
MAX_IMAGE_SIDE = 16_384
MAX_SKIN_FILES = 100_000
MAX_WORKBOOK_BYTES = 16 * 1024 * 1024
"""Unpacked."""
MAX_WORKBOOK_CELLS = 500_000
"""On a sheet with merged cells, each of which counts once for every row in use."""
MAX_SUMMONS = 16
"""Standing at once, on each side of a battle."""
