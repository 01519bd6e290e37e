"""What Windows does while another program has a file open."""

import errno
import os
from pathlib import Path


def hold_open(monkeypatch, file, refusals, *, lets_read=True):
    """Refuse to move or replace `file`, and perhaps to read it, so many times."""
    left = iter(range(refusals))

    def refusing(real):
        def call(*arguments, **options):
            if file in arguments and next(left, None) is not None:
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return real(*arguments, **options)

        return call

    for name in ("replace",) if lets_read else ("replace", "open"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
