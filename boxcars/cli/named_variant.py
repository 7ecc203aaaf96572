"""The variant that a command names, with its `--options`."""

import argparse
import json
import sys
from typing import Any

from variants import registry
from variants.faults import Fault
from variants.options import Menu
from variants.plugin import Variant


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("variant", help="the slug of an installed variant, or of a house variant")
    parser.add_argument("--options", default="{}", metavar="JSON", help="such as '{\"min_checkers\": 2}'")


def load(arguments: argparse.Namespace) -> Variant:
    return _load(arguments.variant, _options(arguments.options))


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
    from league.house import games
    from league.models import HouseVariant

    with startup.one_line_failures():
        startup.reach_database()
        if schema.behind():
            sys.exit("boxcars: House variants are in the database, which is empty or from an older version.")
        if found := HouseVariant.objects.filter(slug=slug).first():
            return registry.load(slug, found.definition | options)
        return games.everything().load(slug, options)
