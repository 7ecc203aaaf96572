"""The examples in the docs, run as they are written."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from league.roster import reader
from tests.manual import example
from tests.server import boxcars
from variants import registry


def shell(script):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "no_proxy": "*"}
    return subprocess.run(
        ["sh", "-e"], input=script, env=env, text=True, capture_output=True, check=True
    ).stdout


def test_the_plugin_is_found_through_its_entry_point_and_joins_go_fish(tmp_path):
    (tmp_path / "snake_eyes.py").write_text(example("variants.md", "python"))
    [(group, points)] = tomllib.loads(example("variants.md", "toml"))["project"]["entry-points"].items()
    info = tmp_path / "snake_eyes-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: snake-eyes\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{group}]\nsnake-eyes = {points['snake-eyes']}\n")
    turns = [{"roll": "61", "choose": "snake-eyes", "play": "13/7 8/7"}, {"roll": "11"}]
    request = json.dumps({"variant": "go-fish", "options": {"menu": ["snake-eyes", "craps"]}, "turns": turns})
    answer = json.loads(boxcars(tmp_path, "referee", stdin=request.encode(), PYTHONPATH=str(tmp_path)).stdout)
    assert answer["result"] == {"winner": 1, "reason": "snake-eyes", "wins": "game", "points": 1}


def test_the_referee_answers_as_shown():
    command, shown = example("api.md", "console").splitlines()
    assert shell(command.removeprefix("$ ")).strip() == shown


def test_the_simulation_prints_what_is_shown():
    command, shown = example("variants.md", "console").split("\n", 1)
    assert shell(command.removeprefix("$ ")) == shown


def test_the_house_variant_is_read():
    variant = registry.load("house-three-strikes", json.loads(example("house-variants.md", "json")))
    assert variant.summary.startswith("Your third hit loses; 4 points in a row win")


def test_the_curl_commands_open_a_match(server):
    printed = shell(example("api.md", "sh").replace("http://127.0.0.1:8000", server.url))
    assert '"players":["gail","careful-bot"]' in printed


def test_the_roster_is_read():
    roster = reader.read(example("admins.md", "csv"))
    assert ([(row.name, row.rating) for row in roster.rows], roster.problems) == (
        [("Ann Lee", 1612.5), ("Bob Roy", None)],
        [],
    )
