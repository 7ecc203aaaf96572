"""The committed schema and names hold, and the checks notice each kind of break."""

import json
from copy import deepcopy

import pytest

from tests.promises import names, openapi


@pytest.mark.parametrize("kind", [openapi, names], ids=["openapi", "names"])
def test_nothing_public_is_broken_and_all_of_it_is_written_down(kind):
    committed, today = kind.FILE.read_text(encoding="utf-8"), kind.today()
    assert kind.breaks(committed, today) == []
    is_current = committed == today
    assert is_current, f"Run `make promises`, and commit {kind.FILE.name}."


def changed(path, value):
    """The committed schema with one value set, or with None taken out."""
    document = node = deepcopy(openapi.read(openapi.FILE.read_text(encoding="utf-8")))
    *way, last = path.split()
    for key in way if way[0] == "paths" else ["components", "schemas", *way]:
        node = node[key]
    if value is None:
        del node[last]
    else:
        node[last] = value
    return json.dumps(document)


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("paths /api/v1/tokens/ post", None, "POST /api/v1/tokens/ is gone"),
        ("paths /api/v1/tokens/ post responses 201", None, "no longer answers 201"),
        ("paths /api/v1/leagues/ get security", [{"bearer": []}], "can't be reached with no account"),
        ("paths /api/v1/leagues/ get parameters", [], "query.page_size is gone"),
        ("Snapshot properties commitment", None, "200.results[].commitment is gone"),
        ("Snapshot properties seq type", "string", "200.seq has another type"),
        ("Snapshot properties seq nullable", True, "200.seq may be null"),
        ("Snapshot required", ["id"], "200.seq may be missing"),
        ("MatchStatus enum", ["playing"], "200.status has lost a value"),
        ("RulingType enum", ["pause"], "body.type takes fewer values"),
        ("OrderRequest required", ["type", "why", "slot"], "body.slot is required"),
        ("OrderRequest properties why maxLength", 199, "body.why has a lower maxLength"),
        ("OrderRequest properties slot minimum", 2, "body.slot has a higher minimum"),
        ("OrderRequest properties score items type", "string", "body.score[] has another type"),
        ("OrderRequest properties colour", {"type": "string"}, None),
        ("OrderRequest properties why maxLength", None, None),
        ("Snapshot properties weather", {"type": "string"}, None),
    ],
)
def test_a_change_to_the_schema(path, value, complaint):
    found = openapi.breaks(openapi.FILE.read_text(encoding="utf-8"), changed(path, value))
    assert any(line.endswith(complaint) for line in found) if complaint else found == []


@pytest.mark.parametrize(
    ("name", "now", "breaks"),
    [
        ("check", "plugin options= depth= * games= seed=", False),
        ("check", "plugin= options= games=", False),
        ("check", "plugin options * games=", True),
        ("check", "plugin * options= games=", True),
        ("check", "plugin depth= options= * games=", True),
        ("check", "plugin options= * games= seed", True),
        ("check", "variant options= * games=", True),
        ("check", "plugin options=", True),
        ("check", "plugin options= * games=5", True),
        ("variants.rule.Rule.judge", "plugin options= * games= seed=", True),
    ],
)
def test_a_change_to_a_signature(name, now, breaks):
    then = json.dumps({name: ["plugin", "options=", "*", "games="]})
    assert bool(names.breaks(then, json.dumps({name: now.split()}))) is breaks
    assert names.breaks(then, "{}") == [f"{name} is gone"]
