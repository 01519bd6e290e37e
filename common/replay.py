"""Input scripts: the start that they set and the lines that follow, for both kinds of stage."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

from common.errors import InputError, at_line, from_newer_version
from common.files import read_text
from common.kept import Kept
from common.progression import ATTRIBUTES, Allocation, Party, Sheet
from common.skills import SKILLS, Skill
from common.tables import Table, TableError, validate
from common.text import Message, msg, name_list, plain_name, unknown_name, verbatim
from common.vocabulary import CHECKPOINT

if TYPE_CHECKING:
    from common.balance import Balance
    from common.level import Level

_T = TypeVar("_T", bound=Table)
_VERSION = 2
_WORD = re.compile(r'["“”]((?:[^"“”]|"")*)["“”]|(#.*)|([^\s#]+)')


class Line(NamedTuple):
    number: int
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Start:
    """Everything besides the map, the table and the inputs that decides how a stage goes."""

    seed: int = 0
    map: str | None = None
    """The map's path from the project's `levels` folder, so that `--watch` can find it."""
    checkpoint: int | None = None
    peaceful: bool = False
    levelling: bool = True
    claimed: frozenset[int] = frozenset()
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    kept: Kept = field(default_factory=Kept)
    xp_share: float = 0
    foe_skill: Skill = "average"
    difficulties: tuple[str, ...] = ()
    """The rows of the table's `[difficulties]` that are in force."""

    @classmethod
    def of(cls, party: Party, *, seed: int, checkpoint: int | None = None, peaceful: bool = False) -> Self:
        claimed, sheets = frozenset(party.claimed), dict(party.sheets)
        return cls(
            seed, None, checkpoint, peaceful, party.levelling, claimed, sheets, xp_share=party.xp_share
        )

    def party(self) -> Party:
        return Party(self.sheets, levelling=self.levelling, claimed=self.claimed, xp_share=self.xp_share)

    def granting(self, points: Allocation, characters: Iterable[str]) -> Self:
        """With `points` as each character's allocation, earned or not."""
        given = {
            name: self.sheets.get(name, Sheet()).model_copy(update={"allocation": points})
            for name in characters
        }
        return replace(self, sheets={**self.sheets, **given})

    def joined_by(self, companions: Iterable[str]) -> Self:
        joined = {name: self.sheets.get(name, Sheet()).having_joined() for name in companions}
        return replace(self, sheets={**self.sheets, **joined})

    def lines(self) -> list[str]:
        lines = [f"version {_VERSION}", f"seed {self.seed}"]
        if self.map:
            lines.append(f"map {quote(self.map)}")
        if self.difficulties:
            lines.append(f"difficulty {' '.join(map(quote, self.difficulties))}")
        if self.checkpoint is not None:
            lines.append(f"checkpoint {self.checkpoint}")
        if self.peaceful:
            lines.append("peaceful")
        if not self.levelling:
            lines.append("levelling off")
        if self.xp_share:
            lines.append(f"xp_share {Decimal(str(self.xp_share)):f}")
        if self.foe_skill != "average":
            lines.append(f"foes {self.foe_skill}")
        if self.claimed:
            lines.append(f"claimed {' '.join(map(str, sorted(self.claimed)))}")
        if self.kept.done:
            lines.append(f"done {' '.join(map(str, self.kept.done))}")
        if self.kept.signals:
            lines.append(f"signals {' '.join(map(quote, self.kept.signals))}")
        lines += [f"carrying {quote(item)} {count}" for item, count in self.kept.carried.items()]
        for name, sheet in self.sheets.items():
            if sheet != Sheet(joined=sheet.joined):
                progress = f"level={sheet.level} xp={sheet.xp} unspent={sheet.unspent}"
                progress += f" extra_hp={sheet.extra_hp}" if sheet.extra_hp else ""
                lines.append(f"sheet {quote(name)} {progress} {format_points(sheet.allocation)}")
            items = {"weapon": sheet.weapon, "armor": sheet.armor}
            lines += [f"equip {quote(name)} {slot} {quote(item)}" for slot, item in items.items() if item]
        if joined := [quote(name) for name, sheet in self.sheets.items() if sheet.joined]:
            lines.append(f"companions {' '.join(joined)}")
        return lines


@dataclass(frozen=True, slots=True)
class Script:
    start: Start
    lines: tuple[Line, ...]
    """What follows the start, without blank lines and comments. Each kind of stage reads its own."""
    file: Path | None = None

    @classmethod
    def load(cls, file: Path) -> Self:
        return cls.parse(read_text(file), file)

    @classmethod
    def parse(cls, text: str, file: Path | None = None) -> Self:
        rows = (Line(number, _words(row)) for number, row in enumerate(re.split(r"\r\n|\r|\n", text), 1))
        lines = [line for line in rows if line.words]
        start, used = Start(), 0
        for line in lines:
            try:
                changed = _with_setting(start, line.words)
            except InputError as error:
                raise InputError(file, error.cause, at_line(line.number)) from None
            if changed is None:
                break
            start, used = changed, used + 1
        return cls(start, tuple(lines[used:]), file)

    def check_start(
        self, level: "Level", units: Collection[str], checkpoints: Collection[str] = (CHECKPOINT,)
    ) -> None:
        """Refuse a start that the stage would otherwise ignore, and so play another game than was meant."""
        checkpoint = self.start.checkpoint
        if checkpoint is not None and checkpoint not in (it.id for it in level.of_kind(*checkpoints)):
            cause = msg("the map has no checkpoint with this object id")
            raise InputError(self.file, cause, verbatim(f"checkpoint {checkpoint}"))
        for name, sheet in self.start.sheets.items():
            if name not in units:
                line = f"{'companions' if sheet.joined else 'sheet'} {name}"
                raise InputError(self.file, unknown_name(msg("unit"), name, units), verbatim(line))

    def difficulties(self, balance: "Balance", chosen: str | None = None) -> tuple[str, ...]:
        """Those that it names, checked. `chosen` takes the place of any that a player could have chosen."""
        try:
            named = tuple(map(balance.difficulty_id, self.start.difficulties))
        except InputError as error:
            raise InputError(self.file, error.cause, verbatim("difficulty")) from None
        if chosen is None:
            return named
        return *(it for it in named if it not in balance.offered), balance.difficulty_id(chosen)

    def error(self, line: Line, cause: Message) -> InputError:
        return InputError(self.file, cause, at_line(line.number))

    def points(self, line: Line, words: Iterable[str]) -> Allocation:
        try:
            return parse_points(" ".join(words))
        except InputError as error:
            raise self.error(line, error.cause) from None


def script_text(start: Start, lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in (*start.lines(), *lines))


def quote(name: str) -> str:
    """A name as one word of a script."""
    return name if re.fullmatch(r'[^\s#"“”]+', name) else '"' + re.sub('["“”]', '""', name) + '"'


def parse_points(text: str) -> Allocation:
    """`hp=1,atk=2`: any of the four keys, in any order."""
    return _checked(Allocation, _pairs(text, ATTRIBUTES))


def format_points(points: Allocation) -> str:
    return " ".join(f"{attribute}={points[attribute]}" for attribute in ATTRIBUTES)


def _whole_number(word: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,30}", word):
        raise InputError(None, msg('must be a whole number, not "{value}"', value=word))
    return int(word)


def _words(row: str) -> tuple[str, ...]:
    return tuple(
        bare or quoted.replace('""', '"') for quoted, comment, bare in _WORD.findall(row) if not comment
    )


def _with_setting(start: Start, words: tuple[str, ...]) -> Start | None:
    """`start` as one of a script's first lines changes it, or `None` if the line is not one of those."""
    match plain_name(words[0]), *words[1:]:
        case "version", version:
            if _whole_number(version) > _VERSION:
                raise InputError(None, from_newer_version(version))
            return start
        case "seed", seed:
            return replace(start, seed=_whole_number(seed))
        case "map", path:
            return replace(start, map=path)
        case "checkpoint", checkpoint:
            return replace(start, checkpoint=_whole_number(checkpoint))
        case ("peaceful",):
            return replace(start, peaceful=True)
        case "levelling", switch if plain_name(switch) in ("on", "off"):
            return replace(start, levelling=plain_name(switch) == "on")
        case "xp_share", share if re.fullmatch(r"[-+]?[0-9]*\.?[0-9]+", share):
            if not 0 <= float(share) <= 1:
                raise InputError(None, msg("a share is from 0 to 1, not {value}", value=share))
            return replace(start, xp_share=float(share))
        case "foes", skill if plain_name(skill) in SKILLS:
            return replace(start, foe_skill=next(it for it in SKILLS if it == plain_name(skill)))
        case "difficulty", first, *more:
            return replace(start, difficulties=tuple(map(plain_name, (first, *more))))
        case "equip", name, slot, item if plain_name(slot) in ("weapon", "armor"):
            sheet = start.sheets.get(plain_name(name), Sheet())
            sheet = sheet.model_copy(update={plain_name(slot): plain_name(item)})
            return replace(start, sheets={**start.sheets, plain_name(name): sheet})
        case "companions", first, *more:
            return start.joined_by(name_list((first, *more)))
        case "claimed", *ids:
            return replace(start, claimed=frozenset(map(_whole_number, ids)))
        case "done", *ids:
            return _keeping(start, done=[_whole_number(it) for it in ids])
        case "signals", *names:
            return _keeping(start, signals=names)
        case "carrying", item, count:
            return _keeping(start, carried={**start.kept.carried, item: _whole_number(count)})
        case "sheet", name, *values:
            numbers = _pairs(" ".join(values), ("level", "xp", "unspent", "extra_hp", *ATTRIBUTES))
            points = {attribute: numbers.pop(attribute, 0) for attribute in ATTRIBUTES}
            joined = start.sheets.get(plain_name(name), Sheet()).joined
            sheet = _checked(Sheet, {**numbers, "allocation": points, "joined": joined})
            return replace(start, sheets={**start.sheets, plain_name(name): sheet})
    return None


def _keeping(start: Start, **changes: object) -> Start:
    return replace(start, kept=_checked(Kept, {**dict(start.kept), **changes}))


def _pairs(text: str, keys: tuple[str, ...]) -> dict[str, int]:
    pairs = {}
    for pair in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        typed, _, value = pair.partition("=")
        key = plain_name(typed)
        if key not in keys:
            raise InputError(None, unknown_name(msg("attribute"), typed, keys))
        if key in pairs:
            raise InputError(None, msg('"{name}" is given twice', name=key))
        pairs[key] = _whole_number(value)
    return pairs


def _checked(table: type[_T], numbers: Mapping[str, object]) -> _T:
    try:
        return validate(table, numbers)
    except TableError as error:
        raise InputError(None, msg("{key}: {cause}", key=error.key[-1], cause=error.cause)) from None
