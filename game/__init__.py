"""The game: pygame views of the rules in `common`."""

import os

# pygame greets on import, which would corrupt the JSON that the commands print.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
