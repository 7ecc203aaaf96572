"""What would break a program that was written against an earlier OpenAPI schema.

An answer may gain fields, and its lists of codes may gain values. A request may gain optional fields.
"""

import io
import json
from functools import cache
from math import inf

import yaml
from django.core.management import call_command

from tests.manual import DOCS

FILE = DOCS / "reference/openapi.yaml"
_FLOORS, _CEILINGS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def today():
    text = io.StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=text)
    return text.getvalue()


def breaks(then, now):
    old, new = _operations(then), _operations(now)
    found = [f"{name} is gone" for name in old if name not in new]
    return found + [
        f"{name}: {each}" for name in old if name in new for each in _compare(old[name], new[name])
    ]


@cache
def read(text):
    return json.loads(text) if text.startswith("{") else yaml.safe_load(text)


@cache
def _operations(text):
    document = read(text)

    def whole(node):
        """With each reference followed, and the wrappers that drf-spectacular puts round one taken off."""
        if isinstance(node, list):
            return [whole(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return whole(document["components"]["schemas"][node["$ref"].rpartition("/")[2]])
        node = {key: whole(value) for key, value in node.items()}
        for part in (*node.pop("allOf", ()), *node.pop("oneOf", ())):
            values = [*node.get("enum", ()), *part.get("enum", ())]
            node = part | node | ({"enum": values} if values else {})
        return node

    paths = document["paths"]
    return {
        f"{method.upper()} {path}": whole(paths[path][method]) for path in paths for method in paths[path]
    }


def _compare(old, new):
    for way in old.get("security", ()):
        if way not in new.get("security", [{}]):
            yield f"can't be reached with {', '.join(way) or 'no account'}"
    yield from _request(_parameters(old), _parameters(new), "query")
    bodies = _bodies(new.get("requestBody", {}))
    for kind, body in _bodies(old.get("requestBody", {})).items():
        yield from _request(body, bodies[kind], "body") if kind in bodies else [f"takes no {kind}"]
    if new.get("requestBody", {}).get("required") and not old.get("requestBody", {}).get("required"):
        yield "needs a body"
    for status, response in old["responses"].items():
        if status not in new["responses"]:
            yield f"no longer answers {status}"
            continue
        bodies = _bodies(new["responses"][status])
        for kind, body in _bodies(response).items():
            yield from _answer(body, bodies[kind], status) if kind in bodies else [f"gives no {kind}"]


def _bodies(holder):
    return {kind: each.get("schema", {}) for kind, each in holder.get("content", {}).items()}


def _parameters(operation):
    given = operation.get("parameters", ())
    return {
        "properties": {each["name"]: each["schema"] for each in given},
        "required": [each["name"] for each in given if each.get("required")],
    }


def _request(old, new, where):
    """All that was taken is still taken, and means the same."""
    for key in ("type", "pattern", "format"):
        if key in new and new[key] != old.get(key):
            yield f"{where} has another {key}"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{where} has another default"
    if old.get("nullable") and not new.get("nullable"):
        yield f"{where} may not be null"
    if "enum" in new and not set(old.get("enum", ["anything"])) <= set(new["enum"]):
        yield f"{where} takes fewer values"
    yield from (f"{where} has a higher {key}" for key in _FLOORS if new.get(key, -inf) > old.get(key, -inf))
    yield from (f"{where} has a lower {key}" for key in _CEILINGS if new.get(key, inf) < old.get(key, inf))
    for name in sorted({*new.get("required", ())} - {*old.get("required", ())}):
        yield f"{where}.{name} is required"
    yield from _inside(_request, old, new, where)


def _answer(old, new, where):
    """All that was given is still given."""
    for key in ("type", "format"):
        if key in old and old[key] != new.get(key):
            yield f"{where} has another {key}"
    if new.get("nullable") and not old.get("nullable"):
        yield f"{where} may be null"
    if "enum" in new and not set(old.get("enum", ())) <= set(new["enum"]):
        yield f"{where} has lost a value"
    for name in old.get("required", ()):
        if name in new.get("properties", ()) and name not in new.get("required", ()):
            yield f"{where}.{name} may be missing"
    yield from _inside(_answer, old, new, where)


def _inside(compare, old, new, where):
    for name, field in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(field, new["properties"][name], f"{where}.{name}")
        else:
            yield f"{where}.{name} is gone"
    for key in ("items", "additionalProperties"):
        if isinstance(old.get(key), dict):
            yield from compare(old[key], new.get(key) or {}, f"{where}[]")
