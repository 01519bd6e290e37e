"""Problems, counted in words."""

from collections.abc import Sequence

from common.problems import Problem, Severity
from game.language import _, ngettext


def summary(problems: Sequence[Problem]) -> str:
    warnings = sum(problem.severity is Severity.WARNING for problem in problems)
    errors = len(problems) - warnings
    parts = [
        ngettext("{count} error", "{count} errors", errors).format(count=errors) if errors else "",
        ngettext("{count} warning", "{count} warnings", warnings).format(count=warnings) if warnings else "",
    ]
    return ", ".join(filter(None, parts)) or _("No problems")
