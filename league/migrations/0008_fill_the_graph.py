"""Stored knockouts become graphs, and what was found by its sentence gets a kind."""

import re
from collections import Counter, defaultdict
from typing import Any

from django.db import migrations
from django.db.models import Q
from django.utils import timezone

GRAPH = (
    *("section", "length", "first_seed", "second_seed"),
    *("first_feeder_id", "second_feeder_id", "first_is_loser", "second_is_loser"),
)


def fill_the_graph(apps: Any, editor: Any) -> None:
    for event in apps.get_model("league", "Event").objects.filter(slots__isnull=False).distinct():
        slots, entries = list(event.slots.all()), list(event.entries.all())
        _link(event, slots, {entry.player_id: entry.seed for entry in entries})
        _count(slots, entries)
        _save(editor, slots, GRAPH)
        _save(editor, entries, ("still_in", "walkovers", "byes"))


def _link(event: Any, slots: list[Any], seeds: dict[int, int]) -> None:
    main = {(slot.round, slot.index): slot.pk for slot in slots if not slot.third_place}
    last = max(slot.round for slot in slots)
    for slot in slots:
        before_final = 1 if slot.third_place else last - slot.round
        slot.length = (
            event.final_lengths[before_final] if before_final < len(event.final_lengths) else event.length
        )
        slot.section = "third-place" if slot.third_place else "main"
        slot.first_is_loser = slot.second_is_loser = slot.third_place
        if slot.round:
            upper = 0 if slot.third_place else 2 * slot.index
            slot.first_feeder_id, slot.second_feeder_id = (
                main[slot.round - 1, upper],
                main[slot.round - 1, upper + 1],
            )
        else:
            slot.first_seed, slot.second_seed = seeds.get(slot.first_id), seeds.get(slot.second_id)


def _count(slots: list[Any], entries: list[Any]) -> None:
    won: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for slot in slots:
        if not (slot.third_place and slot.outcome == "bye"):
            won[slot.winner_id][slot.outcome] += 1
    waiting = {pk for slot in slots if slot.outcome == "pending" for pk in (slot.first_id, slot.second_id)}
    for entry in entries:
        entry.still_in = entry.player_id in waiting
        entry.walkovers, entry.byes = won[entry.player_id]["walkover"], won[entry.player_id]["bye"]


def _save(editor: Any, rows: list[Any], columns: tuple[str, ...]) -> None:
    """`bulk_update` would take minutes over a long history."""
    changes = ", ".join(f"{editor.quote_name(column)} = %s" for column in columns)
    with editor.connection.cursor() as cursor:
        for row in rows:
            values = [getattr(row, column) for column in columns]
            cursor.execute(f"UPDATE {row._meta.db_table} SET {changes} WHERE id = %s", [*values, row.pk])


def give_kinds(apps: Any, editor: Any) -> None:
    activities, slots = (apps.get_model("league", name).objects for name in ("Activity", "Slot"))
    activities.filter(what="issued a password reset for {0}").update(kind="account.reset-issued")
    # A call for an admin names two players, and must go if either deletes their account.
    for note in apps.get_model("league", "Note").objects.filter(url__contains="/slots/"):
        slot = slots.filter(~Q(first=None), ~Q(second=None), pk=re.findall(r"\d+", note.url)[-1]).first()
        if slot:
            note.activity, _ = activities.get_or_create(
                kind="match.admin-called",
                event=slot.event,
                league_id=slot.event.league_id,
                first_id=slot.first_id,
                second_id=slot.second_id,
                defaults={"at": timezone.now(), "data": {"slot": slot.pk, "match": slot.match_id}},
            )
            note.save()


class Migration(migrations.Migration):
    dependencies = [("league", "0007_slot_graph_and_activity")]

    operations = [migrations.RunPython(fill_the_graph), migrations.RunPython(give_kinds)]
