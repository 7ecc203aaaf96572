"""`boxcars check-variant`: the conformance test, on an installed variant."""

import argparse
import sys

from boxcars.conformance import Nonconforming, check
from variants import registry
from variants.faults import Fault


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("slug")


def run(arguments: argparse.Namespace) -> None:
    if registry.is_house(arguments.slug):
        sys.exit(
            "boxcars: That is a house variant, which was checked when it was saved. Try `boxcars simulate`."
        )
    try:
        check(type(variant := registry.load(arguments.slug)))
    except (Fault, Nonconforming) as error:
        sys.exit(f"boxcars: {error}")
    print(f"{variant.name} conforms.")
