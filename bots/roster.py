"""The bots' accounts."""

from collections.abc import Collection
from itertools import count
from typing import Any

from django.contrib.auth import get_user_model
from django.db import transaction

from bots.models import Bot


@transaction.atomic
def hire(wanted: int, *, besides: Collection[int] = ()) -> list[Any]:
    """That many bots' users, none with an id in `besides`. Accounts are made as they are needed."""
    users = get_user_model().objects
    hired = list(users.filter(bot__isnull=False).exclude(pk__in=besides).order_by("pk")[:wanted])
    numbers = count(Bot.objects.count() + 1)
    while len(hired) < wanted:
        number = next(numbers)
        username = "careful-bot" if number == 1 else f"careful-bot-{number}"
        if not users.filter(username__iexact=username).exists():
            hired.append(users.create_user(username, display_name=username.replace("-", " ").title()))
            Bot.objects.create(player=hired[-1])
    return hired
