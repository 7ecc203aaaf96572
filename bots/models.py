from django.conf import settings
from django.db import models


class Bot(models.Model):
    """Marks a player as a program."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="bot"
    )

    def __str__(self) -> str:
        return str(self.player)
