"""The test vectors, as docs/reference/dice.md gives them."""

import re

from tests.manual import DOCS

PAGE = (DOCS / "reference/dice.md").read_text(encoding="utf-8")
SECRET, COMMITMENT = (re.search(rf"\| {name} \| `(\w+)` \|", PAGE)[1] for name in ("secret", "commitment"))
VECTORS = [
    ([first, second], int(number), bytes.fromhex(begins), [int(one), int(other)])
    for first, second, number, begins, one, other in re.findall(
        r"^\| `(.+)` \| `(.+)` \| (\d+) \| `(.+)` \| (\d)-(\d) \|$", PAGE, re.M
    )
]
