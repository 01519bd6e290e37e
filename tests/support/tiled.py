"""Small Tiled files written out by hand, and Tiled's own command line as a judge."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from common.tmx import TmxMap

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
CLEAR = (0, 0, 0, 0)
SHEET = """<tileset firstgid="1" name="four" tilewidth="4" tileheight="4" tilecount="4" columns="4">
  <image source="four.png" width="16" height="4"/>{}
 </tileset>"""


def map_text(*parts, size=(2, 2), tile=4, extra=""):
    body = "".join(f" {part}\n" for part in parts)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" width="{size[0]}" height="{size[1]}"'
        f' tilewidth="{tile}" tileheight="{tile}"{extra and " "}{extra}>\n{body}</map>\n'
    )


def csv_layer(rows, name="tiles", extra=""):
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    return (
        f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}"{extra and " "}{extra}>\n'
        f'  <data encoding="csv">\n{cells}\n</data>\n </layer>'
    )


def object_layer(*objects, extra=""):
    body = "".join(f"  {thing}\n" for thing in objects)
    return f'<objectgroup name="things"{extra and " "}{extra}>\n{body} </objectgroup>'


def write_sheet(path):
    """Four 4 px tiles: red, green, blue, and a white one whose top right pixel is red."""
    pixels = np.array([[RED, GREEN, BLUE, WHITE]], np.uint8).repeat(4, axis=0).repeat(4, axis=1)
    pixels[0, 15] = RED
    Image.fromarray(pixels).save(path)


def open_text(folder, *parts, **header):
    """Write a map of those parts beside `four.png`, and open it."""
    write_sheet(folder / "four.png")
    (folder / "map.tmx").write_bytes(map_text(*parts, **header).encode())
    return TmxMap.load(folder / "map.tmx")


def run_tiled(program, *arguments):
    if not shutil.which(program):
        pytest.skip("Tiled is not installed")
    home = os.environ["MOONSPIRE_HOME"]  # So that Tiled leaves the user's own settings alone.
    environment = os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
    subprocess.run([program, *map(str, arguments)], check=True, capture_output=True, env=environment)


def rasterize(path, out, *options):
    run_tiled("tmxrasterizer", *options, path, out)
    return np.array(Image.open(out).convert("RGBA"))
