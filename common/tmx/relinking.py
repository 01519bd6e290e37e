"""Copying maps, tilesets and templates to places where their references would no longer hold."""

from collections.abc import Mapping
from pathlib import Path

from common.files import read_bytes
from common.tmx.markup import Element
from common.tmx.references import Base, path_attribute
from common.tmx.xml_reader import read_xml


def relinked(file: Path, places: Mapping[Path, Path]) -> bytes:
    """An XML file as it must be once it and the files that it names are in their new `places`."""
    old_base, new_base = Base.of(file), Base.of(places[file])

    def stand_in(element: Element) -> Element:
        name = path_attribute(element)
        reference = element.get(name)
        place = places.get(old_base.locate(reference)) if reference else None
        if place is None or place == new_base.locate(reference):
            return element
        return element.variant({name: new_base.refer(place)})

    return read_xml(read_bytes(file), file).to_bytes(stand_in)
