from django.db import models

from league.models.events import Event
from league.models.leagues import League
from league.models.players import Player
from variants.rule import named


class Act(models.Model):
    """Something that an admin did. It names players by id, so that a deleted account leaves no name."""

    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="acts")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="acts")
    by = models.ForeignKey(Player, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    what = models.TextField(help_text="With {0} for `first` and {1} for `second`.")
    first = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    second = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    why = models.CharField(max_length=200, blank=True)
    own_match = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return named(self.what, (self.first, self.second))


class Note(models.Model):
    """A message on a player's screen, until they dismiss it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notes")
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    text = models.CharField(max_length=400)
    url = models.CharField(max_length=200)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.text


class Mail(models.Model):
    """The outbox. A row goes once it is sent, or given up on."""

    to = models.EmailField()
    subject = models.CharField(max_length=400)
    body = models.TextField()
    attempts = models.PositiveSmallIntegerField(default=0)
    due = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.subject
