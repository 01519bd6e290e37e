"""`moonspire-editor simulate [PROJECT | MAP] [--runs N] [--playthroughs N] [--difficulty ID] [--json] …`"""

import json
from argparse import ArgumentParser, Namespace

from common.limits import MAX_LEVEL, MAX_PLAYTHROUGHS
from common.skills import SKILLS
from common.text import N_
from editor.commands import add_location, location_of, whole_number
from game.language import _

ABOUT = N_("predict pacing, drops and blows, and play the stages with the AI and bots")

_MOST_RUNS = 1_000_000
_MOST_JOBS = 256
# A bot's run costs about as much as this many battles with each build.
_RUNS_A_BOT_RUN = 25


def add_arguments(parser: ArgumentParser) -> None:
    add_location(parser)
    add = parser.add_argument
    add(
        "--runs",
        type=whole_number(1, _MOST_RUNS),
        default=100,
        metavar="N",
        help=_("battles for each build. Default: 100"),
    )
    about = _("runs for each bot, or 0 for none. Default: one for every 25 of --runs")
    add("--bot-runs", type=whole_number(0, _MOST_RUNS), metavar="N", help=about)
    add(
        "--level",
        type=whole_number(1, MAX_LEVEL),
        metavar="N",
        help=_("the party's level in battles. Default: as it arrives"),
    )
    about = _("also play the whole mode N times, carrying XP, items and retries")
    add("--playthroughs", type=whole_number(1, MAX_PLAYTHROUGHS), default=0, metavar="N", help=about)
    add("--exploits", action="store_true", help=_("also search for lazy play and lopsided builds that win"))
    add("--difficulty", default="", metavar="ID", help=_("a row of [difficulties]. Default: normal"))
    about = _("who plays the allies in battles, and the playthroughs. Default: average")
    add("--skill", choices=SKILLS, default="average", help=about)
    add("--seed", type=int, default=0, metavar="N", help=_("the first run's seed"))
    add(
        "--jobs",
        type=whole_number(1, _MOST_JOBS),
        metavar="N",
        help=_("worker processes. Default: one a core"),
    )
    add("--json", action="store_true", help=_("print JSON, for other programs"))


def run(options: Namespace) -> int:
    from editor.balance.report.data import as_data
    from editor.balance.report.predictions import Predictions
    from editor.balance.report.targets import check_targets
    from editor.balance.report.text import as_text
    from editor.workers import usual_worker_count

    predictions = Predictions(location_of(options), options.level, options.skill, options.difficulty)
    bot_runs = -(-options.runs // _RUNS_A_BOT_RUN) if options.bot_runs is None else options.bot_runs
    jobs = options.jobs or usual_worker_count()
    predictions.play(options.runs, bot_runs, options.seed, jobs, options.playthroughs)
    if options.exploits:
        predictions.find_exploits(options.seed, jobs)
    check_targets(predictions, range(options.seed, options.seed + options.playthroughs), jobs)
    print(json.dumps(as_data(predictions), indent=2) if options.json else as_text(predictions))
    return 0
