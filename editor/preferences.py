"""What the editor remembers between runs, in `editor.ini` in the user's folder."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from common.user import user_folder

_MOST_RECENT = 8


class Preferences:
    """A value that is missing or damaged reads as its default."""

    def __init__(self) -> None:
        self._stored = QSettings(str(user_folder() / "editor.ini"), QSettings.Format.IniFormat)

    def layout(self, key: str) -> QByteArray:
        value = self._stored.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def flag(self, key: str, default: bool) -> bool:
        return bool(self._stored.value(key, default, bool))

    def paths(self, key: str) -> list[Path]:
        value = self._stored.value(key)
        return [
            Path(it) for it in (value if isinstance(value, list) else [value]) if it and isinstance(it, str)
        ]

    def set(self, key: str, value: QByteArray | bool | list[Path]) -> None:
        self._stored.setValue("version", 1)
        self._stored.setValue(key, list(map(str, value)) if isinstance(value, list) else value)

    def flush(self) -> None:
        """Qt writes by itself when it is next idle, which at the end it may never be."""
        self._stored.sync()

    def note_recent(self, path: Path) -> None:
        self.set("recent", list(dict.fromkeys([path, *self.paths("recent")]))[:_MOST_RECENT])
