"""The test vectors, as docs/dice.md gives them."""

import re
from pathlib import Path

PAGE = (Path(__file__).parent.parent / "docs" / "dice.md").read_text(encoding="utf-8")
SECRET, COMMITMENT = (re.search(rf"\| {name} \| `(\w+)` \|", PAGE)[1] for name in ("secret", "commitment"))
VECTORS = [
    ([first, second], int(number), bytes.fromhex(begins), [int(one), int(other)])
    for first, second, number, begins, one, other in re.findall(
        r"^\| `(.+)` \| `(.+)` \| (\d+) \| `(.+)` \| (\d)-(\d) \|$", PAGE, re.M
    )
]
