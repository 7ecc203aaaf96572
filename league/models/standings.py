from django.db import models
from django.db.models import Q

from league.models.leagues import League, Membership, Season
from matches.models import Match


class Standing(models.Model):
    """A member's line in one table: of all time or a season, and of all games or a variant."""

    league = models.ForeignKey(League, models.CASCADE, related_name="standings")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    variant = models.SlugField(blank=True, db_index=False)
    member = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    points = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    titles = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(name="table", fields=["league", "season", "variant", "-points", "-titles", "-wins"])
        ]
        constraints = [
            models.UniqueConstraint(name="one_line_a_season", fields=["member", "season", "variant"]),
            models.UniqueConstraint(
                name="one_line_ever", fields=["member", "variant"], condition=Q(season=None)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.member}: {self.points}"


class RatingChange(models.Model):
    """What one match did to one member's rating."""

    member = models.ForeignKey(Membership, models.CASCADE, related_name="rating_changes")
    match = models.ForeignKey(Match, models.PROTECT, related_name="rating_changes")
    before = models.FloatField()
    after = models.FloatField()
    experience = models.PositiveIntegerField(help_text="Before the match.")

    class Meta:
        constraints = [models.UniqueConstraint(name="rated_once", fields=["match", "member"])]

    def __str__(self) -> str:
        return f"{self.member}: {self.before:.2f} to {self.after:.2f}"
