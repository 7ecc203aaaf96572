"""Stored matches learn which of their seats are bots'."""

from typing import Any

from django.db import migrations


def mark_the_seats(apps: Any, editor: Any) -> None:
    matches, bots = (
        apps.get_model("matches", "Match").objects,
        apps.get_model("bots", "Bot").objects.values("player"),
    )
    for seat, name in enumerate(("first", "second")):
        theirs = matches.filter(**{f"{name}__in": bots})
        theirs.update(**{f"{name}_is_bot": True})
        for match in theirs.filter(status__in=["waiting", "playing"]):
            if match.turn == seat or not match.stored["seeds"][seat]:
                matches.filter(pk=match.pk).update(awaits_bot=True, deadline=None)


class Migration(migrations.Migration):
    dependencies = [("bots", "0003_trainings"), ("matches", "0002_bots_seats")]

    operations = [migrations.RunPython(mark_the_seats)]
