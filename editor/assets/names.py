"""Names for new assets, which must suit every system that the game is played on."""

import re
import unicodedata
from itertools import count

from common.errors import InputError
from common.limits import MAX_ASSET_NAME
from common.project import Project
from common.text import msg
from editor.assets.kinds import AssetKind

WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def safe_name(text: str) -> str:
    """`Hell Hound (2)` becomes `hell_hound_2`."""
    name = re.sub(r"[\W_]+", "_", _key(text)).strip("_")[:MAX_ASSET_NAME] or "new"
    return f"{name}_1" if WINDOWS_DEVICES.fullmatch(name) else name


def spare_name(project: Project, kind: AssetKind, text: str) -> str:
    """A safe name that nothing has."""
    name, taken = safe_name(text), _taken(project, kind.folders[0])
    names = (f"{name[: MAX_ASSET_NAME - 6]}_{it}" if it > 1 else name for it in count(1))
    return next(it for it in names if it not in taken)


def check_name(project: Project, folder: str, typed: str, apart_from: str = "") -> str:
    """The name for a new file in a folder of `assets/`. Raises `InputError` if it is unsafe or taken."""
    name = unicodedata.normalize("NFC", typed.strip())
    if not re.fullmatch(rf"\w[\w-]{{0,{MAX_ASSET_NAME - 1}}}", name):
        cause = msg(
            "A name has from 1 to {limit} letters, digits, hyphens and underscores.", limit=MAX_ASSET_NAME
        )
        raise InputError(None, cause)
    if WINDOWS_DEVICES.fullmatch(name):
        raise InputError(None, msg('Windows allows no file called "{name}". Choose another name.', name=name))
    if _key(name) != _key(apart_from) and (holder := _taken(project, folder).get(_key(name))):
        raise InputError(
            None, msg('The name "{name}" is taken by {file}. Choose another.', name=name, file=holder)
        )
    return name


def _taken(project: Project, folder: str) -> dict[str, str]:
    """Whatever their case and suffix. A shipped name counts, since a file of that name would replace it."""
    return {
        _key(path.stem): f"assets/{folder}/{path.name}"
        for root in (Project.bundled().assets, project.assets)
        for path in sorted((root / folder).glob("[!.]*"))
        if not path.is_dir()
    }


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()  # macOS stores accents apart from their letters.
