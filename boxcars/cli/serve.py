"""`boxcars serve`: its flags. The work is in `boxcars.server`, which loads Django."""

import argparse
import os
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default=os.environ.get("BOXCARS_HOST") or "127.0.0.1",
        help="the address to listen on (default: 127.0.0.1)",
    )
    parser.add_argument(
        "--port", default=os.environ.get("BOXCARS_PORT") or None, help="default: 8000; 0 takes any free port"
    )
    parser.add_argument("--demo", action="store_true", help="a throw-away league with one-click sign-in")


def run(arguments: argparse.Namespace) -> None:
    port = None if arguments.port is None else _port(arguments.port)
    from boxcars.server import process

    process.serve(arguments.host, port, demo=arguments.demo)


def _port(given: str) -> int:
    if not (given.isdecimal() and len(given) <= 5 and int(given) <= 65535):
        sys.exit(f"boxcars: --port and BOXCARS_PORT take a number from 0 to 65535, not {given!r}.")
    return int(given)
