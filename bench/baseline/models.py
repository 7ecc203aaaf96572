from django.db import models


class Game(models.Model):
    seq = models.PositiveIntegerField(default=0)
    snapshot = models.JSONField()

    def __str__(self) -> str:
        return f"Game {self.pk}"


class Entry(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, db_index=False)
    seq = models.PositiveIntegerField()
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(name="numbered", fields=["game", "seq"])]

    def __str__(self) -> str:
        return f"Entry {self.seq}"
