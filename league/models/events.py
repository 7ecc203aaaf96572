from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from league.models.leagues import League
from league.models.players import Player
from matches.clock import DEFAULT_MOVE_LIMIT
from matches.models import Match
from matches.terms import Terms

MOST_ENTRANTS = 1024
SLOW_MOVE = 3600
LATEST_START = 600


class Event(Terms):
    class Status(models.TextChoices):
        SCHEDULED = "scheduled"
        CHECK_IN = "check-in", "Check-in"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Seeding(models.TextChoices):
        RATING = "rating", "By rating"
        MANUAL = "manual", "By hand"
        RANDOM = "random", "At random"

    UPCOMING = (Status.SCHEDULED, Status.CHECK_IN)
    AHEAD = (*UPCOMING, Status.RUNNING)
    DRAWN = (Status.RUNNING, Status.FINISHED)

    league = models.ForeignKey(League, models.CASCADE, related_name="events")
    name = models.CharField(max_length=100)
    starts_at = models.DateTimeField()
    seeding = models.CharField(max_length=10, choices=Seeding, default=Seeding.RATING)
    check_in = models.PositiveIntegerField(
        default=0, help_text="Seconds before the start; 0 for no check-in."
    )
    no_show = models.PositiveIntegerField(default=600, help_text="Seconds that a player has to get ready.")
    move_limit = models.PositiveIntegerField(
        default=DEFAULT_MOVE_LIMIT, help_text="Seconds a move, if untimed."
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.SCHEDULED, db_index=True)
    champion = models.ForeignKey(Player, models.PROTECT, null=True, related_name="titles")
    cancelled_because = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.pk])

    @property
    def upcoming(self) -> bool:
        return self.status in self.UPCOMING

    @property
    def slow(self) -> bool:
        """Whether it is played by correspondence, so that its matches keep nobody from another."""
        return self.clock is None and self.move_limit >= SLOW_MOVE

    def missed_its_start(self, now: datetime | None = None) -> bool:
        """Whether the server was down for so long that starting now would only give walkovers."""
        late = ((now or timezone.now()) - self.starts_at).total_seconds()
        return self.upcoming and not self.check_in and late > max(self.no_show, LATEST_START)

    @property
    def check_in_opens(self) -> datetime:
        return max(self.starts_at - timedelta(seconds=self.check_in), self.created_at)


class Entry(models.Model):
    """A player in an event, with what they have earned in it so far."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    seed = models.PositiveSmallIntegerField(
        null=True, help_text="Everyone has one once the bracket is drawn."
    )
    checked_in = models.BooleanField(default=False)
    points = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "entries"
        ordering = [models.F("seed").asc(nulls_last=True), "pk"]
        constraints = [
            models.UniqueConstraint(name="enter_once", fields=["event", "player"]),
            models.UniqueConstraint(name="seed_once", fields=["event", "seed"]),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.event}"


class SlotQuerySet(models.QuerySet["Slot"]):
    def unsettled(self) -> "SlotQuerySet":
        """Those whose match has ended, or could open, without the bracket showing it."""
        ended = Q(match__status__in=["finished", "cancelled"])
        unopened = Q(match=None, first__isnull=False, second__isnull=False)
        return self.filter(ended | unopened, outcome=Slot.Outcome.PENDING, event__status=Event.Status.RUNNING)


class Slot(models.Model):
    """A place in the bracket. Its winner goes to slot `index // 2` of the next round."""

    class Outcome(models.TextChoices):
        PENDING = "pending"
        PLAYED = "played"
        WALKOVER = "walkover"
        BYE = "bye"
        NOBODY = "nobody", "Nobody came"

    event = models.ForeignKey(Event, models.CASCADE, related_name="slots")
    round = models.PositiveSmallIntegerField(help_text="Counted from 0.")
    index = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    second = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="slot")
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.PENDING, db_index=True)
    winner = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")

    objects = SlotQuerySet.as_manager()

    class Meta:
        ordering = ["round", "index"]
        constraints = [models.UniqueConstraint(name="slot_once", fields=["event", "round", "index"])]

    def __str__(self) -> str:
        return f"{self.event}, round {self.round + 1}, slot {self.index + 1}"

    @property
    def decided(self) -> bool:
        return self.outcome != self.Outcome.PENDING

    @property
    def player_ids(self) -> list[int]:
        return [pk for pk in (self.first_id, self.second_id) if pk is not None]


class Challenge(models.Model):
    """A match outside any event. The challenger has seat 0."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="challenge")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="challenges")
    rematch_of = models.ForeignKey(Match, models.PROTECT, null=True, related_name="rematches")

    def __str__(self) -> str:
        return str(self.match)
