"""The language that the game and the editor speak, through gettext."""

import gettext
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from common.errors import InputError
from common.identity import EXPORTED_CATALOGUE, exported_game
from common.project import Project
from common.text import Message

LANGUAGES = {"en": "English", "es": "Español"}

_language = "en"
_catalog: gettext.NullTranslations = gettext.NullTranslations()


def set_language(code: str) -> None:
    global _language, _catalog
    _language = code
    _catalog = _catalog_of(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Another language for a moment, as in a preview."""
    usual = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(usual)


@cache
def _catalog_of(code: str) -> gettext.NullTranslations:
    name = EXPORTED_CATALOGUE if exported_game() else "moonspire"
    return gettext.translation(name, Project.bundled().assets / "locale", [code], fallback=True)


def system_language() -> str:
    """The first of the user's preferred languages that the game speaks, else English."""
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if named or sys.platform not in ("win32", "darwin"):
        codes = [name[:2].lower() for name in (named or "").split(":")]
    else:
        import pygame.system  # Windows and macOS set no variables; SDL knows how to ask them.

        codes = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in codes if code in LANGUAGES), "en")


def language() -> str:
    return _language


def _(text: str) -> str:
    return _catalog.gettext(text) if text else ""


def in_every_language(text: str) -> set[str]:
    """For knowing a word that a colleague's editor showed."""
    return {_catalog_of(code).gettext(text) for code in LANGUAGES}


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def say(message: Message | InputError) -> str:
    """Put a message from the rules into the current language."""
    return message.render(_)


def pick(english: str, spanish: str) -> str:
    """Choose between a designer's `name` and `name_es`, or `text` and `text_es`."""
    return spanish if _language == "es" and spanish else english
