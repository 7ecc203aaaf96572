from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.urls import reverse

from league import fibs
from league.models.players import Player


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def validate_lower_case(slug: str) -> None:
    if slug != slug.lower():
        raise ValidationError("Use lower-case letters.")


def validate_time_zone(name: str) -> None:
    if name not in time_zones():
        raise ValidationError("That is no time zone. Use a name such as Europe/London or America/Chicago.")


class League(models.Model):
    class Access(models.TextChoices):
        OPEN = "open", "Anyone may join"
        INVITATION = "invitation", "Admins add the members"

    name = models.CharField(max_length=100)
    slug = models.SlugField(
        unique=True,
        validators=[validate_lower_case],
        error_messages={"unique": "Another league has that address."},
    )
    time_zone = models.CharField(max_length=64, default="UTC", validators=[validate_time_zone])
    access = models.CharField(max_length=12, choices=Access, default=Access.OPEN)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def is_run_by(self, player: Player | AnonymousUser) -> bool:
        if not isinstance(player, Player):
            return False
        return player.is_superuser or self.members.filter(player=player, is_admin=True).exists()

    def lock(self) -> None:
        """Every change to a league's events and standings takes this lock first, and matches' locks after."""
        League.objects.select_for_update().values_list("pk").get(pk=self.pk)


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships")
    is_admin = models.BooleanField(default=False)
    rating = models.FloatField(default=fibs.START)
    experience = models.PositiveIntegerField(
        default=0, help_text="The lengths of the rated matches, added up."
    )

    class Meta:
        constraints = [models.UniqueConstraint(name="member_once", fields=["league", "player"])]

    def __str__(self) -> str:
        return f"{self.player} in {self.league}"


class Season(models.Model):
    """An event belongs to the season in which it starts, by the league's calendar."""

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=100)
    slug = models.SlugField(db_index=False)
    starts_on = models.DateField()
    ends_on = models.DateField()

    class Meta:
        ordering = ["-starts_on"]
        constraints = [
            models.UniqueConstraint(name="season_once", fields=["league", "slug"]),
            models.CheckConstraint(name="season_runs_forward", condition=Q(ends_on__gte=F("starts_on"))),
        ]

    def __str__(self) -> str:
        return self.name
