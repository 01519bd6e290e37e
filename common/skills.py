"""How well the AI plays. The commands list these as they start, so this imports nothing heavy."""

from typing import Literal

Skill = Literal["novice", "average", "expert"]
SKILLS: tuple[Skill, ...] = ("novice", "average", "expert")
