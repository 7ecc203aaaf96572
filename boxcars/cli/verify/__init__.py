"""`boxcars verify`: its flags. It loads neither Django nor the data folder."""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The exit status is 0 if the record is sound, 1 if it is altered, 2 if it can't be checked."
    )
    parser.add_argument(
        "source", metavar="FILE-OR-URL", help="an export.json, a page's address, or - for stdin"
    )
    parser.add_argument("--token", help="a member's API token, for a private league")


def run(arguments: argparse.Namespace) -> None:
    from boxcars.cli.verify import verdict

    sys.exit(verdict.run(arguments.source, arguments.token))
