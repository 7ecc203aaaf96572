"""Plugins that come and go: a package on the path, as an installer would leave it."""

import sys
from contextlib import contextmanager

from variants import registry

LUCKY = """
from variants.parts.rolls import Rolls, RollWins
from variants.plugin import Variant

class Game(Variant):
    slug, name = "lucky", "Lucky Twos"
    def compose(self):
        return (RollWins(Rolls("2-2", particular=((2, 2),)), "twos", nth=2),)
"""


def write(folder, source=LUCKY):
    info = folder / "lucky-1.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text("Name: lucky\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{registry.GROUP}]\nlucky = lucky_plugin:Game\n")
    (folder / "lucky_plugin.py").write_text(source)
    return str(folder)


@contextmanager
def installed(folder, source=LUCKY):
    sys.path.append(write(folder, source))
    registry.rescan()
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        sys.modules.pop("lucky_plugin", None)
        registry.rescan()
