"""The public Python names, commands and settings, each with the arguments that it takes.

An argument is written as in a signature: `*` begins those that go by name, and `=` gives a default.
A constant's one entry is its value.
"""

import argparse
import inspect
import json
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

from django.core.management import BaseCommand, get_commands, load_command_class

from boxcars import cli
from tests.manual import DOCS
from variants.rule import Rule

FILE = Path(__file__).with_name("names.json")


def today():
    found = dict(_python()) | dict(_commands()) | dict(_settings())
    lines = (f"  {json.dumps(name)}: {json.dumps(arguments)}" for name, arguments in found.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def breaks(then, now):
    old, new = json.loads(then), json.loads(now)
    found = [f"{name} is gone" for name in old if name not in new]
    return found + [
        f"{name} took ({', '.join(old[name])}), and takes ({', '.join(new[name])})"
        for name in old
        if name in new and not _still_fits(old[name], new[name], hook=_is_hook(name))
    ]


def _is_hook(name):
    """A plugin overrides it, so even an optional argument, once passed, would break the plugin."""
    return name.startswith("variants.rule.Rule.") or name == "variants.plugin.Variant.compose"


def _still_fits(old, new, *, hook):
    def placed(arguments):
        return [each.partition("=")[0] for each in [*arguments, "*"][: [*arguments, "*"].index("*")]]

    kept = all(each in new or each in [one.partition("=")[0] for one in new] for each in old if each != "*")
    demanded = {each for each in new if each != "*" and "=" not in each} - set(old)
    return old == new if hook else kept and not demanded and placed(new)[: len(placed(old))] == placed(old)


def _section(page, heading):
    return (DOCS / page).read_text(encoding="utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]


def _python():
    for module, names in re.findall(
        r"^\| `(.+?)` \| (.+) \|$", _section("reference/compatibility.md", "Python"), re.M
    ):
        for name in re.findall(r"`(\w+)`", names):
            thing = getattr(import_module(module), name)
            yield f"{module}.{name}", _arguments(thing)
            for member in _members(thing) if inspect.isclass(thing) else ():
                yield f"{module}.{name}.{member}", _arguments(inspect.getattr_static(thing, member, None))


def _members(cls):
    """The hooks are listed for `Rule`, and not again for each rule."""
    own = [base for base in cls.__mro__ if base.__module__.startswith(("variants", "boxcars"))]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    hooks = vars(Rule) if Rule in cls.__mro__[1:] else ()
    return sorted(name for name in names if not name.startswith("_") and name not in hooks)


def _arguments(thing):
    thing = getattr(thing, "__func__", thing)
    built = inspect.isclass(thing) and not issubclass(thing, Enum | Exception)
    if not (built or inspect.isfunction(thing)):
        return [f"={json.dumps(thing)}"] if isinstance(thing, int | Enum) else []
    written = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        if each.name not in ("self", "cls"):
            written.append(each.name if each.default is each.empty else f"{each.name}={each.default!r}")
    return written


def _commands():
    everyones = {action.dest for action in BaseCommand().create_parser("", "")._actions}
    for name in re.findall(
        r"`([a-z-]+)`", _section("reference/compatibility.md", "Commands").partition("\n\n")[0]
    ):
        if name in cli.COMMANDS:
            cli.COMMANDS[name][0].add_arguments(parser := argparse.ArgumentParser())
        else:
            django_name = name.replace("-", "_")
            parser = load_command_class(get_commands()[django_name], django_name).create_parser("", "")
        actions = [action for action in parser._actions if action.dest not in everyones]
        placed = [each.dest + "=" * (each.nargs in ("?", "*")) for each in actions if not each.option_strings]
        flags = [flag + "=" * (not each.required) for each in actions for flag in each.option_strings]
        yield f"boxcars {name}", [*placed, "*", *flags]
        for each in actions:
            yield from ((f"boxcars {name} {each.dest}={choice}", []) for choice in each.choices or ())


def _settings():
    return (
        (name, []) for name in re.findall(r"^\| `([A-Z_]+)` \|", _section("operators.md", "Settings"), re.M)
    )
