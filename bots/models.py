from django.conf import settings
from django.db import models

from bots.levels import Level


class Bot(models.Model):
    """Marks a player as a program."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="bot"
    )
    level = models.CharField(
        max_length=10, choices=[(level.value, level.title()) for level in Level], default=Level.CAREFUL.value
    )

    def __str__(self) -> str:
        return str(self.player)
