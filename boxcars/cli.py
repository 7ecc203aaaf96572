"""The `boxcars` command. Names that it doesn't know go to Django."""

import argparse
import os
import sys

from boxcars import conformance, referee, replay, simulate, train

DJANGO_COMMANDS = {
    "backup": "write everything to one file, even while serving",
    "restore": "put a backup into this data folder or database",
    "check-data": "replay every log and recount the standings",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="boxcars",
        description="A league server for backgammon and its variants.",
        epilog="Other commands go to Django, such as `changepassword NAME`. `boxcars help` lists them.",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="run the server")
    serve.add_argument(
        "--host",
        default=os.environ.get("BOXCARS_HOST") or "127.0.0.1",
        help="the address to listen on (default: 127.0.0.1)",
    )
    serve.add_argument(
        "--port", default=os.environ.get("BOXCARS_PORT") or None, help="default: 8000; 0 takes any free port"
    )
    serve.add_argument("--demo", action="store_true", help="a throw-away league with one-click sign-in")
    replay.add_arguments(commands.add_parser("replay", help="referee a .mat record, with no database"))
    verify = commands.add_parser(
        "verify",
        help="check the dice and plays of a match, event or lounge table, with no database",
        epilog="The exit status is 0 if the record is sound, 1 if it is altered, 2 if it can't be checked.",
    )
    verify.add_argument(
        "source", metavar="FILE-OR-URL", help="an export.json, a page's address, or - for stdin"
    )
    verify.add_argument("--token", help="a member's API token, for a private league")
    referee.add_arguments(
        commands.add_parser(
            "referee", help="answer JSON requests about the rules, one a line, with no database"
        )
    )
    simulate.add_arguments(commands.add_parser("simulate", help="play many games of a variant between bots"))
    train.add_arguments(commands.add_parser("train", help="teach the bots a variant, by self-play"))
    checking = commands.add_parser("check-variant", help="run the conformance test on an installed variant")
    checking.add_argument("slug")
    for name, summary in DJANGO_COMMANDS.items():
        commands.add_parser(name, help=summary)

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boxcars.settings")
    name = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if name in DJANGO_COMMANDS or (name not in commands.choices and not name.startswith("-")):
        try:
            return _django()
        except KeyboardInterrupt:
            sys.exit("boxcars: Stopped before it was done.")
    arguments = parser.parse_args(sys.argv[1:] or ["--help"])
    if arguments.command == "replay":
        return replay.run(arguments)
    if arguments.command == "verify":
        from boxcars.verify import command

        sys.exit(command.run(arguments.source, arguments.token))
    if arguments.command == "check-variant":
        return conformance.run(arguments.slug)
    if arguments.command == "referee":
        return referee.run(arguments)
    if arguments.command == "simulate":
        return simulate.run(arguments)
    if arguments.command == "train":
        return train.run(arguments)
    port = None if arguments.port is None else _port(arguments.port)
    from boxcars.server import process  # Django loads only when it is needed.

    return process.serve(arguments.host, port, demo=arguments.demo)


def _port(given: str) -> int:
    if not (given.isdecimal() and len(given) <= 5 and int(given) <= 65535):
        sys.exit(f"boxcars: --port and BOXCARS_PORT take a number from 0 to 65535, not {given!r}.")
    return int(given)


def _django() -> None:
    from django.core.management import execute_from_command_line

    from boxcars import startup

    startup.load_django()
    sys.argv[1] = sys.argv[1].replace("-", "_")
    with startup.one_line_failures():
        if sys.argv[1] in ("createsuperuser", "changepassword", "shell", "dumpdata", "loaddata"):
            startup.migrate_if_new()
        execute_from_command_line()
