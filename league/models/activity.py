from typing import ClassVar

from django.db import models
from django.db.models import Q

from league.models.events import Event
from league.models.leagues import League
from league.models.players import Player
from variants.rule import named


class Activity(models.Model):
    """Something that happened. It names players by id, so that a deleted account leaves no name."""

    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="activities")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="activities")
    kind = models.CharField(max_length=40)
    at = models.DateTimeField()
    data = models.JSONField(default=dict)
    first = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    second = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    by = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="+", help_text="The admin, if it is in the log."
    )
    why = models.CharField(max_length=200, blank=True)
    own_match = models.BooleanField(default=False)
    what = models.TextField(
        blank=True, help_text="Its line in the log, with {0} and {1} for players, for programs that read it."
    )

    class Meta:
        verbose_name_plural = "activities"
        ordering = ["-pk"]
        indexes = [models.Index(name="log_by_league", fields=["league", "id"], condition=~Q(by=None))]

    def __str__(self) -> str:
        return named(self.what, (self.first, self.second)) or self.kind


class _ByAdmins(models.Manager["Act"]):
    def get_queryset(self) -> models.QuerySet["Act"]:
        return super().get_queryset().exclude(by=None)


class Act(Activity):
    """Something that an admin did."""

    objects: ClassVar[_ByAdmins] = _ByAdmins()

    class Meta:
        proxy = True


class Note(models.Model):
    """An activity on a player's screen, until they dismiss it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notes")
    activity = models.ForeignKey(Activity, models.CASCADE, null=True, related_name="notes")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="+")
    text = models.CharField(max_length=400, help_text="As first worded. It is shown if there is no activity.")
    url = models.CharField(max_length=200)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.text
