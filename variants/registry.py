"""The installed variants. Built-in ones arrive through the same entry points as anyone else's."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from variants.faults import Fault
from variants.plugin import Variant

GROUP = "boxcars.variants"


@cache
def installed() -> dict[str, type[Variant]]:
    """Every variant's class by slug, in order of name, but those with the cube on by default first."""
    plugins: list[type[Variant]] = [entry.load() for entry in entry_points(group=GROUP)]
    return {
        plugin.slug: plugin
        for plugin in sorted(plugins, key=lambda plugin: (plugin.cube != "on", plugin.name))
    }


def load(slug: str, options: Mapping[str, object] | None = None) -> Variant:
    if slug not in installed():
        raise Fault(f"There is no variant {slug[:40]!r}. These exist: {', '.join(installed())}.")
    return installed()[slug](options)
