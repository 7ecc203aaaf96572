"""`boxcars replay`: referee a .mat record, with no database."""

import argparse
import json
import re
import sys
from pathlib import Path

from boxcars.cli.terminal import counted, say
from matches.records.mat_text import decode
from variants.mat.reader import Record, read
from variants.mat.refusing import NoRecord
from variants.rule import named, who

LARGEST = 20 * 2**20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a .mat file, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print games, score and faults as JSON")


def run(arguments: argparse.Namespace) -> None:
    """A record with faults has still been read, so only a refusal ends with a failing status."""
    record = load(arguments.file)
    lines = [json.dumps(record.describe())] if arguments.json else _account(record)
    for line in lines:
        say(line)


def load(name: str) -> Record:
    try:
        return read(decode(_contents(name)))
    except NoRecord as refusal:
        sys.exit(f"boxcars: {name}: {refusal}")
    except OSError as error:
        sys.exit(f"boxcars: {name} can't be read: {error.strerror}.")


def names_in(record: Record) -> list[str]:
    return [name or side for name, side in zip(record.names, ("Left", "Right"), strict=True)]


def _contents(name: str) -> bytes:
    if name.startswith(("http://", "https://")):
        raise NoRecord("Download the file first: this command reads no addresses.")
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise NoRecord(f"A record can be at most {LARGEST >> 20} MB.")
    if re.match(rb'\{\s*"format"', data):
        raise NoRecord("This is no match record in .mat form. `boxcars verify` checks a JSON record.")
    return data


def _account(record: Record) -> list[str]:
    names = names_in(record)
    terms = f"to {counted(record.length, 'point')}" if record.length else "a money session"
    lines = [f"{names[0]} v {names[1]}: {record.variant.name}, {terms}"]
    for number, game in enumerate(record.games, start=1):
        outcome = "not finished"
        if result := game.result:
            prize = "the match" if result.points is None else counted(result.points, "point")
            outcome = named(f"{who(result.winner)} wins {prize}: {result.why}", names)
        lines.append(f"Game {number}  {game.score[0]}-{game.score[1]}  {outcome}")
    if result := record.result:
        lines.append(named(f"{who(result.winner)} wins the match: {result.why}.", names))
    elif record.length:
        lines.append("The match is not finished.")
    lines.append(f"Score: {names[0]} {record.score[0]}, {names[1]} {record.score[1]}")
    return lines + ([f"Line {line}: {message}" for line, message in record.flaws] or ["No faults."])
