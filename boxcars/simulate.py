"""`boxcars simulate`: many games of one variant, and what they show."""

import argparse
import json
import sys
from dataclasses import asdict
from itertools import islice
from typing import Any

from bots import simulation
from variants import registry
from variants.faults import Fault
from variants.options import Menu
from variants.plugin import Variant

MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", help="the slug of an installed variant, or of a house variant")
    parser.add_argument("--games", type=int, default=1000, help="how many (default: 1000)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same games (default: 1)")
    parser.add_argument("--options", default="{}", metavar="JSON", help="such as '{\"min_checkers\": 2}'")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> None:
    import click  # The referee starts faster without it.

    if not 1 <= arguments.games <= MOST_GAMES:
        sys.exit(f"boxcars: --games takes a number from 1 to {MOST_GAMES:,}.")
    variant, outcomes = _load(arguments.variant, _options(arguments.options)), []
    games = islice(simulation.games(variant, arguments.seed), arguments.games)
    try:
        with click.progressbar(
            games,
            arguments.games,
            variant.name,
            hidden=not sys.stderr.isatty(),
            show_pos=True,
            file=sys.stderr,
        ) as bar:
            for outcome in bar:
                outcomes.append(outcome)
    except KeyboardInterrupt:
        sys.exit("boxcars: Stopped before it was done.")
    except Exception as error:  # A plugin's own code can fail in any way.
        sys.exit(f"boxcars: The rules of {variant.name} failed in game {len(outcomes) + 1}: {error!r}")
    summary = simulation.summarise(outcomes)
    if arguments.json:
        print(json.dumps({"variant": variant.slug, "seed": arguments.seed, **asdict(summary)}))
    else:
        print(_report(variant, arguments.seed, summary))
    if summary.unfinished:
        sys.exit(
            f"boxcars: {summary.unfinished} of the games had not ended after {simulation.MOST_TURNS} turns."
        )


def _options(text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        sys.exit("boxcars: --options takes a JSON object, such as '{\"min_checkers\": 2}'.")
    return options


def _load(slug: str, options: dict[str, Any]) -> Variant:
    """Only a house variant whose definition is not among the options needs the database."""
    if registry.is_house(slug):
        stored = "name" not in options
    else:
        stored = Variant.CARRIED not in options and any(map(Menu.house_slugs, options.values()))
    try:
        return _stored(slug, options) if stored else registry.load(slug, options)
    except Fault as fault:
        sys.exit(f"boxcars: {fault}")


def _stored(slug: str, options: dict[str, Any]) -> Variant:
    from boxcars import startup

    startup.load_django()
    from boxcars.backups import schema
    from league import games
    from league.models import HouseVariant

    with startup.one_line_failures():
        startup.reach_database()
        if schema.behind():
            sys.exit("boxcars: House variants are in the database, which is empty or from an older version.")
        if found := HouseVariant.objects.filter(slug=slug).first():
            return registry.load(slug, found.definition | options)
        return games.everything().load(slug, options)


def _report(variant: Variant, seed: int, summary: simulation.Summary) -> str:
    lines = [
        f"{variant.name}: {summary.games} games between careful bots, seed {seed}",
        f"Turns: median {summary.median:g}, mean {summary.mean:g}, "
        f"from {summary.shortest} to {summary.longest}",
        "Endings:",
        *(f"  {ending.percent:5.1f}%  {ending.words}" for ending in summary.endings),
    ]
    if summary.first_player_wins is not None:
        lines.append(
            f"The first player wins {summary.first_player_wins}% +/- {summary.margin} (95% confidence)."
        )
    return "\n".join([*lines, summary.edge])
