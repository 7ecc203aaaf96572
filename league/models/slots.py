from django.db import models
from django.db.models import Q
from django.urls import reverse

from league.models.attachments import Attachment
from league.models.events import Event
from league.models.leagues import League
from league.models.players import Player
from matches.models import Match, Status


class Outcome(models.TextChoices):
    PENDING = "pending"
    PLAYED = "played"
    WALKOVER = "walkover"
    BYE = "bye"
    NOBODY = "nobody", "Nobody came"


class Ruling(models.Model):
    """A result that outranks whatever was played. It holds for as long as its two players fit its slot."""

    first = models.ForeignKey(Player, models.PROTECT, related_name="+")
    second = models.ForeignKey(Player, models.PROTECT, related_name="+")
    winner = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    outcome = models.CharField(max_length=10, choices=Outcome)
    score = models.JSONField(null=True, help_text="By seat, if it was played elsewhere.")
    at = models.DateTimeField(help_text="Where it falls in the order of results.")
    attachment = models.ForeignKey(Attachment, models.SET_NULL, null=True, related_name="rulings")

    def __str__(self) -> str:
        return f"{self.first} v {self.second}: {self.winner}"


_WON = Q(decided_at__isnull=False, winner__isnull=False)


class SlotQuerySet(models.QuerySet["Slot"]):
    def won(self) -> "SlotQuerySet":
        """In a match or by a ruling, and not by a bye."""
        return self.filter(_WON)

    def unsettled(self) -> "SlotQuerySet":
        """Those whose match has ended, or could open, without the bracket showing it."""
        ended = Q(match__status__in=[Status.FINISHED, Status.CANCELLED])
        unopened = Q(match=None, first__isnull=False, second__isnull=False, event__paused=False)
        return self.filter(ended | unopened, outcome=Outcome.PENDING, event__status=Event.Status.RUNNING)


class Slot(models.Model):
    """A place in the bracket. Its winner goes to slot `index // 2` of the next round."""

    Outcome = Outcome

    event = models.ForeignKey(Event, models.CASCADE, related_name="slots")
    round = models.PositiveSmallIntegerField(help_text="Counted from 0.")
    index = models.PositiveSmallIntegerField()
    third_place = models.BooleanField(
        default=False, help_text="Beside the final, for the semi-finals' losers."
    )
    first = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    second = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="slot")
    ruling = models.OneToOneField(Ruling, models.PROTECT, null=True, related_name="slot")
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.PENDING)
    winner = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    decided_at = models.DateTimeField(null=True, help_text="When a match or a ruling decided it.")

    objects = SlotQuerySet.as_manager()

    class Meta:
        ordering = ["round", "index"]
        indexes = [
            models.Index(name="slots_by_outcome", fields=["outcome", "decided_at"]),
            models.Index(name="results_in_order", fields=["decided_at"], condition=_WON),
            models.Index(name="results_by_event", fields=["event", "decided_at", "winner"], condition=_WON),
        ]
        constraints = [models.UniqueConstraint(name="slot_once", fields=["event", "round", "index"])]

    def __str__(self) -> str:
        return f"{self.event}, round {self.round + 1}, slot {self.index + 1}"

    def get_absolute_url(self) -> str:
        return reverse("slot", args=[self.event_id, self.pk])

    def rounds_before(self, final_round: int) -> int:
        """The match for third place is played like a semi-final."""
        return final_round - self.round + self.third_place

    @property
    def decided(self) -> bool:
        return self.outcome != Outcome.PENDING

    @property
    def under_way(self) -> bool:
        """Whether its match has a position worth keeping: it has begun, or takes over from one that had."""
        return bool(self.match and (self.match.state.begun or self.match.start))

    @property
    def player_ids(self) -> list[int]:
        return [pk for pk in (self.first_id, self.second_id) if pk is not None]

    @property
    def loser_id(self) -> int | None:
        return next((pk for pk in self.player_ids if pk != self.winner_id), None) if self.winner_id else None

    @property
    def loser(self) -> Player | None:
        return self.first if self.loser_id == self.first_id else self.second if self.winner_id else None

    @property
    def score(self) -> list[int] | None:
        if self.ruling:
            return self.ruling.score  # type: ignore[no-any-return]
        return list(self.match.state.play.score) if self.match and self.match.state.begun else None


class Fixture(models.Model):
    """Where a match belongs. It stays when the match loses its slot. A challenger has seat 0."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="fixture")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="fixtures")
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="fixtures")
    rematch_of = models.ForeignKey(Match, models.PROTECT, null=True, related_name="rematches")

    def __str__(self) -> str:
        return str(self.match)
