"""The one error that bad input raises."""

from pathlib import Path

from common.text import Message, Translate, msg


class InputError(Exception):
    """Unusable input: the file, the place in it and the cause. Commands print it and exit with 2."""

    def __init__(self, file: Path | None, cause: Message, place: Message | None = None) -> None:
        super().__init__(file, cause, place)
        self.file = file
        self.cause = cause
        self.place = place

    def without_file(self) -> "InputError":
        """For a view that already shows which file it is about."""
        return InputError(None, self.cause, self.place)

    def render(self, translate: Translate) -> str:
        parts = [str(self.file)] if self.file else []
        parts += [part.render(translate) for part in (self.place, self.cause) if part]
        return ": ".join(parts)

    def __str__(self) -> str:
        return self.render(str)


def from_newer_version(version: object) -> Message:
    return msg("format {version} is from a newer release. Update to open it", version=version)


def at_line(number: int) -> Message:
    return msg("line {number}", number=number)
