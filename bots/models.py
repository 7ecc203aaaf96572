from django.conf import settings
from django.db import models


class Bot(models.Model):
    """Marks a player as a program."""

    class Level(models.TextChoices):
        CAREFUL = "careful"

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="bot"
    )
    level = models.CharField(max_length=20, choices=Level, default=Level.CAREFUL)

    def __str__(self) -> str:
        return str(self.player)
