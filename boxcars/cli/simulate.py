"""`boxcars simulate`: many games of one variant, and what they show."""

import argparse
import json
import sys
from dataclasses import asdict
from itertools import islice

from bots import simulation
from boxcars.cli import named_variant
from variants.plugin import Variant

MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    named_variant.add_arguments(parser)
    parser.add_argument("--games", type=int, default=1000, help="how many (default: 1000)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same games (default: 1)")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: argparse.Namespace) -> None:
    import click  # The referee starts faster without it.

    if not 1 <= arguments.games <= MOST_GAMES:
        sys.exit(f"boxcars: --games takes a number from 1 to {MOST_GAMES:,}.")
    variant, outcomes = named_variant.load(arguments), []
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
