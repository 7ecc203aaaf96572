"""`make promises`"""

import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.promises import names, openapi  # noqa: E402

today = {kind: kind.today() for kind in (openapi, names)}
if broken := [each for kind in today for each in kind.breaks(kind.FILE.read_text(), today[kind])]:
    sys.exit("\n".join(["Nothing was written, because this would break programs:", *broken]))
for kind, text in today.items():
    kind.FILE.write_text(text, encoding="utf-8")
