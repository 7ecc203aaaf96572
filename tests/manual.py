"""The manual's examples, as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def example(page, language, holding=""):
    """The first block in this language that holds this text."""
    blocks = re.findall(
        rf"^ *```{language}\n(.*?)^ *```", (DOCS / page).read_text(encoding="utf-8"), re.S | re.M
    )
    return next(block for block in blocks if holding in block)


def shell(script, env=os.environ):
    env = env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}", "no_proxy": "*"}
    done = subprocess.run(["sh", "-e"], input=script, env=env, text=True, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout
