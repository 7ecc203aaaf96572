from contextlib import suppress
from typing import Any

from django.contrib.auth.management.commands import changepassword

from league.models import Player


class Command(changepassword.Command):
    help = "Set a player's password. Name them as they would sign in."

    def handle(self, *args: Any, **options: Any) -> Any:
        with suppress(Player.DoesNotExist):
            options["username"] = Player.objects.get_by_natural_key(options["username"]).username
        return super().handle(*args, **options)
