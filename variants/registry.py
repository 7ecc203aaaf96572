"""The installed variants. Built-in ones arrive through the same entry points as anyone else's."""

import json
import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points

from variants.faults import Fault, NotInstalled
from variants.house.variant import HouseVariant
from variants.options import HOUSE_PREFIX
from variants.plugin import CubeUse, Variant
from variants.standin import StandIn

GROUP = "boxcars.variants"


@dataclass
class _Scan:
    plugins: dict[str, type[Variant]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    broken: dict[str, str] = field(default_factory=dict)
    """The problem, by the slug that its plugin has or seems to have."""


_under_way: ContextVar[_Scan | None] = ContextVar("scan", default=None)
"""A plugin that is being tried may load those that came before it."""


def installed() -> dict[str, type[Variant]]:
    """Every sound variant's class by slug, in order of name, but those with the cube on by default first."""
    return (_under_way.get() or _scan()).plugins


def problems() -> list[str]:
    """A sentence for each plugin that was left out."""
    return _scan().problems


def rescan() -> None:
    """Look at the entry points afresh, the next time that they are needed."""
    _scan.cache_clear()
    _shared.cache_clear()


def is_house(slug: str) -> bool:
    return slug.startswith(HOUSE_PREFIX)


def load(slug: str, options: Mapping[str, object] | None = None) -> Variant:
    """A house variant's options are its definition."""
    if is_house(slug):
        return HouseVariant(slug, options, installed())
    if slug not in installed():
        broken = (_under_way.get() or _scan()).broken.get(slug)
        unknown = f"There is no variant {slug[:40]!r}. These exist: {', '.join(installed())}."
        raise NotInstalled(broken or unknown, slug)
    return installed()[slug](options)


def recall(slug: str, options: Mapping[str, object] | None = None) -> Variant:
    """The variant of something stored or, if it no longer loads, a stand-in whose `missing` says why."""
    try:
        return _shared(slug, json.dumps(options))
    except NotInstalled as fault:
        cause = f"the plugin {fault.slug} is {'broken' if fault.slug in _scan().broken else 'not installed'}."
    except Exception as error:  # A plugin's own code can fail in any way.
        cause = f"its options no longer load. {_one_line(error)}"
    if slug in installed():
        return StandIn(slug, installed()[slug].name, cause)
    name = (options or {}).get("name") if is_house(slug) else None
    return StandIn(slug, str(name or slug.replace("-", " ").title()), cause)


def flaw(plugin: object) -> str | None:
    """Why a class can't be installed, whatever else is."""
    if not (isinstance(plugin, type) and issubclass(plugin, Variant)):
        return "it is no subclass of variants.plugin.Variant."
    slug, name = getattr(plugin, "slug", None), getattr(plugin, "name", None)
    if not (isinstance(slug, str) and re.fullmatch(r"[-\w]{1,50}", slug, re.ASCII)):
        return "it needs a slug of up to 50 letters, digits and hyphens."
    if is_house(slug):
        return f"slugs that begin with {HOUSE_PREFIX!r} are kept for house variants."
    if not (isinstance(name, str) and name):
        return "it needs a name."
    if plugin.cube not in tuple(CubeUse):
        return "its cube must be a CubeUse."
    return None


@lru_cache(maxsize=256)
def _shared(slug: str, options: str) -> Variant:
    """Every move needs its variant, which holds no state of play."""
    return load(slug, json.loads(options))


@cache
def _scan() -> _Scan:
    scan = _Scan()
    token = _under_way.set(scan)
    try:
        # The built-ins come first, so that no other plugin can take the slug of one.
        entries = sorted(entry_points(group=GROUP), key=lambda e: (_package(e) != "boxcars", e.name, e.value))
        admitted = [(entry, plugin) for entry in entries if (plugin := _admit(scan, entry))]
        # Those with menus come last, since they are made of the others.
        for entry, plugin in sorted(admitted, key=lambda pair: bool(pair[1].offers_choices)):
            try:
                plugin().show(plugin().initial_state, (plugin.start, plugin.start.flipped()))
            except Exception as error:
                del scan.plugins[plugin.slug]
                _leave_out(scan, entry, plugin.slug, f"it can't be set up. {_one_line(error)}")
    finally:
        _under_way.reset(token)
    ordered = sorted(scan.plugins.values(), key=lambda plugin: (plugin.cube != "on", plugin.name))
    scan.plugins = {plugin.slug: plugin for plugin in ordered}
    return scan


def _admit(scan: _Scan, entry: EntryPoint) -> type[Variant] | None:
    try:
        plugin = entry.load()
    except (Exception, SystemExit) as error:
        _leave_out(scan, entry, entry.name, f"it can't be imported. {_one_line(error)}")
        return None
    if plugin in scan.plugins.values():
        return None
    if why := flaw(plugin) or _clash(plugin.slug, scan.plugins):
        _leave_out(scan, entry, entry.name, why)
        return None
    scan.plugins[plugin.slug] = plugin
    return scan.plugins[plugin.slug]


def _clash(slug: str, earlier: Mapping[str, type[Variant]]) -> str | None:
    other = earlier.get(slug)
    return f"its slug {slug!r} belongs to {other.__module__}:{other.__name__}." if other else None


def _leave_out(scan: _Scan, entry: EntryPoint, slug: str, why: str) -> None:
    problem = f"The plugin {entry.name} ({entry.value}, from {_package(entry)}) is left out: {why}"
    scan.problems.append(problem)
    scan.broken[slug] = problem


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else "an unknown package"


def _one_line(error: BaseException) -> str:
    text = " ".join(str(error).split())[:200]
    return text if isinstance(error, Fault) else f"{type(error).__name__}: {text}"
