"""`boxcars train`: its flags. The work is in `session`, which loads NumPy."""

import argparse
import signal
import sys
from pathlib import Path

from boxcars.cli import named_variant

MOST_GAMES = 10_000_000
SEEDS = 2**32


def add_arguments(parser: argparse.ArgumentParser) -> None:
    named_variant.add_arguments(parser)
    parser.add_argument(
        "--games", type=int, default=20_000, help="in all, rounded up to a multiple of 50 (default: 20000)"
    )
    parser.add_argument("--seed", type=int, help="the same seed gives the same weights (default: 1)")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write here, not to the site's database")
    earlier = parser.add_mutually_exclusive_group()
    earlier.add_argument("--resume", action="store_true", help="go on from the earlier training")
    earlier.add_argument("--fresh", action="store_true", help="replace the earlier training")
    parser.add_argument("--blank", action="store_true", help="begin from nothing, not from Regular's network")


def run(arguments: argparse.Namespace) -> None:
    if not 1 <= arguments.games <= MOST_GAMES:
        sys.exit(f"boxcars: --games takes a number from 1 to {MOST_GAMES:,}.")
    if not 0 <= (arguments.seed or 0) < SEEDS:
        sys.exit(f"boxcars: --seed takes a number from 0 to {SEEDS - 1}.")
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    variant = named_variant.load(arguments)
    from boxcars.cli.train import session

    session.run(variant, arguments)
