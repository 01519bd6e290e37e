"""Gather the translatable text from the source, merge it into each catalogue, and compile them."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[2]
CATALOGS = sorted((ROOT / "assets" / "locale").glob("*/LC_MESSAGES/moonspire.po"))
KEYWORDS = {**DEFAULT_KEYWORDS, "msg": None}


def source_text() -> Catalog:
    template = Catalog()
    for package in ("common", "game", "editor"):
        for file, _line, text, _comments, _context in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            template.add(text, locations=[(f"{package}/{Path(file).as_posix()}", 0)])
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalog: Catalog) -> None:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "10% of" for a printf field.
    with path.open("wb") as file:
        write_po(file, catalog, width=110, sort_output=True, no_location=True, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)


def main() -> None:
    template = source_text()
    for path in CATALOGS:
        catalog = read(path)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalog)
        missing = sum(not message.string for message in catalog)
        print(f"{path.relative_to(ROOT)}: {len(catalog)} messages, {missing} untranslated")


if __name__ == "__main__":
    main()
