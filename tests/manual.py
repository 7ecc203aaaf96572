"""The manual's examples, as they are written."""

import re
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.S | re.M)


def example(page, language):
    return examples(page, language)[0]
