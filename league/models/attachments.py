from django.db import models


class Attachment(models.Model):
    """The record of a match played elsewhere, and what reading it gave. Its seat 0 is the left column."""

    text = models.TextField(help_text="The file. Emptied, like `names`, if a player deletes their account.")
    names = models.JSONField(help_text="As the file gives them.")
    swapped = models.BooleanField(help_text="Whether the left column is the ruling's second player.")
    variant = models.SlugField(db_index=False)
    other_options = models.BooleanField(help_text="Whether it is the event's variant, but set otherwise.")
    variant_name = models.TextField()
    length = models.PositiveIntegerField(help_text="0 for a money session.")
    games = models.PositiveIntegerField()
    score = models.JSONField()
    winner_seat = models.PositiveSmallIntegerField(null=True)
    faults = models.JSONField()
    entries = models.JSONField(help_text="As in a match's log, for the board.")

    def __str__(self) -> str:
        return " v ".join(self.names)
