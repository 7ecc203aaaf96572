import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("league", "0006_acts_become_activity"),
        ("matches", "0002_bots_seats"),
    ]

    operations = [
        migrations.CreateModel(
            name="Recount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "since",
                    models.DateTimeField(help_text="Results from then on are to be rated again.", null=True),
                ),
                (
                    "players",
                    models.JSONField(
                        default=list, help_text="The ids of those whose lines are to be added up."
                    ),
                ),
                (
                    "step",
                    models.PositiveIntegerField(
                        default=0, help_text="Of two who work at it, only one can raise it."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Act",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("league.activity",),
        ),
        migrations.AlterModelOptions(
            name="activity",
            options={"ordering": ["-pk"], "verbose_name_plural": "activities"},
        ),
        migrations.AlterModelOptions(
            name="ratingchange",
            options={"ordering": ["at", "slot_id", "variant"]},
        ),
        migrations.RemoveConstraint(
            model_name="slot",
            name="slot_once",
        ),
        migrations.RemoveIndex(
            model_name="ratingchange",
            name="changes_by_member",
        ),
        migrations.AddField(
            model_name="activity",
            name="data",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="activity",
            name="kind",
            field=models.CharField(default="act", max_length=40),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="entry",
            name="byes",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="entry",
            name="still_in",
            field=models.BooleanField(
                default=True, help_text="Whether the format has more for them to play."
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="walkovers",
            field=models.PositiveIntegerField(default=0, help_text="Among the wins."),
        ),
        migrations.AddField(
            model_name="event",
            name="format",
            field=models.CharField(default="knockout", max_length=30),
        ),
        migrations.AddField(
            model_name="note",
            name="activity",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notes",
                to="league.activity",
            ),
        ),
        migrations.AddField(
            model_name="slot",
            name="first_feeder",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.slot"
            ),
        ),
        migrations.AddField(
            model_name="slot",
            name="first_is_loser",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="slot",
            name="first_seed",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="slot",
            name="length",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="slot",
            name="second_feeder",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.slot"
            ),
        ),
        migrations.AddField(
            model_name="slot",
            name="second_is_loser",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="slot",
            name="second_seed",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="slot",
            name="section",
            field=models.CharField(default="main", max_length=30),
        ),
        migrations.AlterField(
            model_name="activity",
            name="by",
            field=models.ForeignKey(
                help_text="The admin, if it is in the log.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="activity",
            name="event",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="activities",
                to="league.event",
            ),
        ),
        migrations.AlterField(
            model_name="activity",
            name="league",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="activities",
                to="league.league",
            ),
        ),
        migrations.AlterField(
            model_name="activity",
            name="what",
            field=models.TextField(
                blank=True,
                help_text="Its line in the log, with {0} and {1} for players, for programs that read it.",
            ),
        ),
        migrations.AlterField(
            model_name="note",
            name="text",
            field=models.CharField(
                help_text="As first worded. It is shown if there is no activity.", max_length=400
            ),
        ),
        migrations.AlterField(
            model_name="slot",
            name="first",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="slot",
            name="second",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="slot",
            name="third_place",
            field=models.BooleanField(default=False, help_text="Whether that is its section."),
        ),
        migrations.AddIndex(
            model_name="activity",
            index=models.Index(
                condition=models.Q(("by", None), _negated=True), fields=["league", "id"], name="log_by_league"
            ),
        ),
        migrations.AddIndex(
            model_name="ratingchange",
            index=models.Index(fields=["member", "variant", "at", "slot"], name="changes_by_rating"),
        ),
        migrations.AddIndex(
            model_name="slot",
            index=models.Index(fields=["first", "outcome"], name="slots_by_first"),
        ),
        migrations.AddIndex(
            model_name="slot",
            index=models.Index(fields=["second", "outcome"], name="slots_by_second"),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.UniqueConstraint(
                fields=("event", "section", "round", "index"), name="slot_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("first_seed", None), ("first_feeder", None), _connector="OR"),
                    models.Q(("second_seed", None), ("second_feeder", None), _connector="OR"),
                ),
                name="seat_has_one_source",
            ),
        ),
        migrations.AddField(
            model_name="recount",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="recounts", to="league.league"
            ),
        ),
    ]
