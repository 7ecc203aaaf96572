"""For a new database: the same tables, much sooner. One that has had any of these goes step by step."""

import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import league.models.deliveries
import league.models.leagues


class Migration(migrations.Migration):
    replaces = [
        ("league", "0002_initial"),
        ("league", "0003_bots_for_byes"),
        ("league", "0004_lounge"),
        ("league", "0005_leaving_and_bye_bots"),
        ("league", "0006_acts_become_activity"),
        ("league", "0007_slot_graph_and_activity"),
        ("league", "0008_fill_the_graph"),
        ("league", "0009_ways_to_move"),
        ("league", "0010_mending"),
        ("league", "0011_formats"),
        ("league", "0012_mail_becomes_delivery"),
        ("league", "0013_deliveries"),
        ("league", "0014_clubhouse"),
    ]

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("league", "0001_initial"),
        ("matches", "0003_clubhouse"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.DeleteModel(
            name="Event",
        ),
        migrations.DeleteModel(
            name="Entry",
        ),
        migrations.DeleteModel(
            name="Attachment",
        ),
        migrations.DeleteModel(
            name="Act",
        ),
        migrations.AddField(
            model_name="player",
            name="email_changes",
            field=models.PositiveIntegerField(default=0, help_text="Each ends the links that are out."),
        ),
        migrations.AddField(
            model_name="player",
            name="email_verified",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="player",
            name="groups",
            field=models.ManyToManyField(
                blank=True,
                help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                related_name="user_set",
                related_query_name="user",
                to="auth.group",
                verbose_name="groups",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="hidden",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Your matches still show.",
                verbose_name="don't show others when I am here",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="high_contrast",
            field=models.BooleanField(default=False, verbose_name="use the high-contrast board"),
        ),
        migrations.AddField(
            model_name="player",
            name="is_program",
            field=models.BooleanField(default=False, verbose_name="this account is played by a program"),
        ),
        migrations.AddField(
            model_name="player",
            name="moving",
            field=models.CharField(
                blank=True,
                choices=[("pick", "Pick up, then put down"), ("tap", "Tap to move")],
                help_text="Until you choose, you pick up and put down.",
                max_length=4,
                verbose_name="to move a checker",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="pending_email",
            field=models.EmailField(
                blank=True, help_text="Theirs once they verify it. Another account has it.", max_length=254
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="user_permissions",
            field=models.ManyToManyField(
                blank=True,
                help_text="Specific permissions for this user.",
                related_name="user_set",
                related_query_name="user",
                to="auth.permission",
                verbose_name="user permissions",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="ways",
            field=models.JSONField(
                default=dict, help_text="By topic: the channels that they chose, if not the usual."
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"),
                name="username_in_any_case",
                violation_error_message="That username is taken.",
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("email"),
                condition=models.Q(("email", ""), _negated=True),
                name="email_in_any_case",
                violation_error_message="That email address has an account already.",
            ),
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "slug",
                    models.SlugField(
                        error_messages={"unique": "Another league has that address."},
                        unique=True,
                        validators=[league.models.leagues.validate_lower_case],
                    ),
                ),
                (
                    "time_zone",
                    models.CharField(
                        default="UTC", max_length=64, validators=[league.models.leagues.validate_time_zone]
                    ),
                ),
                (
                    "access",
                    models.CharField(
                        choices=[
                            ("open", "Open: anyone may join"),
                            ("invitation", "By invitation: anyone may look"),
                            ("private", "Private: only members see it"),
                        ],
                        default="open",
                        max_length=12,
                    ),
                ),
                (
                    "invitation_key",
                    models.CharField(default=league.models.leagues.new_key, max_length=40, unique=True),
                ),
                (
                    "entering_points",
                    models.PositiveSmallIntegerField(default=0, verbose_name="points for entering"),
                ),
                ("win_points", models.PositiveSmallIntegerField(default=1, verbose_name="points for a win")),
                (
                    "walkover_points",
                    models.PositiveSmallIntegerField(default=1, verbose_name="points for a walkover"),
                ),
                ("bye_points", models.PositiveSmallIntegerField(default=1, verbose_name="points for a bye")),
                (
                    "placing_points",
                    models.JSONField(
                        default=league.models.leagues.default_placings,
                        help_text="For first place, second, and so on.",
                    ),
                ),
                ("tie_breaks", models.JSONField(default=league.models.leagues.default_tie_breaks)),
                (
                    "unrated_variants",
                    models.JSONField(
                        default=league.models.leagues.default_unrated,
                        help_text="Left out of the overall rating.",
                    ),
                ),
                (
                    "lounge",
                    models.BooleanField(
                        default=True,
                        help_text="Table games for members who are waiting or knocked out.",
                        verbose_name="offer the lounge",
                    ),
                ),
                (
                    "consolation_title_points",
                    models.PositiveSmallIntegerField(
                        default=1, verbose_name="points for winning a consolation"
                    ),
                ),
                (
                    "consolation_win_points",
                    models.PositiveSmallIntegerField(
                        default=0, verbose_name="points for a win in a consolation"
                    ),
                ),
                (
                    "placings_grow",
                    models.BooleanField(
                        default=False,
                        help_text="Twice as many with 9 to 16 players, three times with 17 to 32, and so on.",
                        verbose_name="placing points grow with the field",
                    ),
                ),
                (
                    "colour",
                    models.CharField(
                        choices=[
                            ("green", "Green"),
                            ("teal", "Teal"),
                            ("blue", "Blue"),
                            ("purple", "Purple"),
                            ("claret", "Claret"),
                            ("brown", "Brown"),
                            ("slate", "Slate"),
                        ],
                        default="green",
                        max_length=10,
                    ),
                ),
                (
                    "emblem_version",
                    models.CharField(blank=True, help_text="Empty if it has no `Emblem`.", max_length=16),
                ),
                ("house_rules", models.TextField(blank=True, max_length=20000)),
                (
                    "ladder",
                    models.BooleanField(
                        default=True,
                        help_text="Beating someone higher climbs half the way to their rung.",
                        verbose_name="keep a ladder",
                    ),
                ),
                (
                    "ladder_idle_days",
                    models.PositiveSmallIntegerField(
                        default=60, verbose_name="days without a rated match before a player drops off it"
                    ),
                ),
                ("links", models.JSONField(default=list, help_text="Each has a `label` and a `url`.")),
                (
                    "season_span",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Never: an admin adds each one"),
                            ("month", "Each month"),
                            ("quarter", "Each quarter"),
                            ("year", "Each year"),
                        ],
                        help_text="The one before then closes by itself, and names its winner.",
                        max_length=10,
                        verbose_name="a new season begins",
                    ),
                ),
                (
                    "shows_pr",
                    models.BooleanField(
                        default=False,
                        help_text="From the reviews of their matches.",
                        verbose_name="show each player's PR in the standings",
                    ),
                ),
                ("welcome", models.TextField(blank=True, max_length=2000)),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Attachment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        help_text="The file. Emptied, like `names`, if a player deletes their account."
                    ),
                ),
                ("names", models.JSONField(help_text="As the file gives them.")),
                (
                    "swapped",
                    models.BooleanField(help_text="Whether the left column is the ruling's second player."),
                ),
                ("variant", models.SlugField(db_index=False)),
                (
                    "other_options",
                    models.BooleanField(help_text="Whether it is the event's variant, but set otherwise."),
                ),
                ("variant_name", models.TextField()),
                ("length", models.PositiveIntegerField(help_text="0 for a money session.")),
                ("games", models.PositiveIntegerField()),
                ("score", models.JSONField()),
                ("winner_seat", models.PositiveSmallIntegerField(null=True)),
                ("faults", models.JSONField()),
                ("entries", models.JSONField(help_text="As in a match's log, for the board.")),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("blocker", "blocked"), name="blocked_once"),
                    models.CheckConstraint(
                        condition=models.Q(("blocker", models.F("blocked")), _negated=True),
                        name="blocks_another",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "endpoint",
                    models.CharField(blank=True, help_text="Of its push subscription.", max_length=1000),
                ),
                ("p256dh", models.CharField(blank=True, max_length=100)),
                ("auth", models.CharField(blank=True, max_length=30)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "session",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="device",
                        to="sessions.session",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("endpoint", ""), _negated=True),
                        fields=("endpoint",),
                        name="subscribed_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(max_length=2000)),
                ("at", models.DateTimeField()),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="announcements",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Emblem",
            fields=[
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="emblem",
                        serialize=False,
                        to="league.league",
                    ),
                ),
                ("png", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="HouseVariant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "slug",
                    models.SlugField(
                        help_text="It stays when the name changes: ratings go by it.", unique=True
                    ),
                ),
                ("definition", models.JSONField()),
                (
                    "retired",
                    models.BooleanField(default=False, help_text="No longer offered. Its results stay."),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="house_variants",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["slug"],
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_admin", models.BooleanField(default=False)),
                ("suspended", models.BooleanField(default=False)),
                ("starting_rating", models.FloatField(default=1500.0)),
                (
                    "rating",
                    models.FloatField(default=1500.0, help_text="Overall, after the last `RatingChange`."),
                ),
                (
                    "roster_name",
                    models.CharField(blank=True, help_text="As an imported roster gave it.", max_length=60),
                ),
                ("roster_email", models.EmailField(blank=True, max_length=254)),
                (
                    "made_account",
                    models.BooleanField(
                        default=False, help_text="Whether this league's import made the account."
                    ),
                ),
                (
                    "unasked",
                    models.BooleanField(
                        default=False,
                        help_text="An admin added them, and they have yet to join or enter anything themselves.",
                    ),
                ),
                ("calendar_key", models.CharField(default=league.models.leagues.new_key, max_length=40)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="league.league",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "left",
                    models.BooleanField(
                        default=False,
                        help_text="The row stays for their results, their rating and any suspension.",
                    ),
                ),
                (
                    "traces",
                    models.JSONField(
                        default=list,
                        help_text="Of a deleted account: keyed hashes, by which an old roster is known to name it.",
                    ),
                ),
                ("is_host", models.BooleanField(db_default=False, default=False)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("league", "player"), name="member_once")],
            },
        ),
        migrations.CreateModel(
            name="Offer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.SlugField(db_index=False)),
                ("options", models.JSONField(default=dict)),
                ("length", models.PositiveSmallIntegerField()),
                ("cube", models.BooleanField()),
                (
                    "reserve",
                    models.PositiveIntegerField(
                        help_text="Seconds for each player; null if untimed.", null=True
                    ),
                ),
                ("delay", models.PositiveIntegerField(null=True)),
                ("rated", models.BooleanField(default=False)),
                ("expires", models.DateTimeField()),
                ("ended", models.BooleanField(default=False)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="offers", to="league.league"
                    ),
                ),
                (
                    "maker",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="offers",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="offer",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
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
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recounts",
                        to="league.league",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("slug", models.SlugField(db_index=False)),
                ("starts_on", models.DateField()),
                ("ends_on", models.DateField()),
                ("closed", models.BooleanField(default=False)),
                (
                    "tie_breaks",
                    models.JSONField(default=list, help_text="The league's, when the season closed."),
                ),
                (
                    "scoring",
                    models.TextField(
                        blank=True, help_text="The league's points in words, when the season closed."
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="league.league",
                    ),
                ),
                (
                    "winners",
                    models.ManyToManyField(
                        help_text="Several, if still level.",
                        related_name="seasons_won",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "closed_at",
                    models.DateTimeField(help_text="An event that starts later is not in it.", null=True),
                ),
                (
                    "planned_end",
                    models.DateField(help_text="Its last day, before it was closed early.", null=True),
                ),
                ("rolls_over", models.BooleanField(default=False, help_text="Whether it closes by itself.")),
            ],
            options={
                "ordering": ["-starts_on"],
                "constraints": [
                    models.UniqueConstraint(fields=("league", "slug"), name="season_once"),
                    models.CheckConstraint(
                        condition=models.Q(("ends_on__gte", models.F("starts_on"))),
                        name="season_runs_forward",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("plans", models.JSONField(help_text="The fields of each event in the rotation, in turn.")),
                ("first_day", models.DateField()),
                ("at", models.TimeField(help_text="In the league's zone, whatever its clocks do.")),
                (
                    "week",
                    models.PositiveIntegerField(
                        default=0, help_text="The turn that was scheduled last, from 0."
                    ),
                ),
                ("active", models.BooleanField(default=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="series", to="league.league"
                    ),
                ),
                (
                    "weekdays",
                    models.JSONField(
                        default=list, help_text="Monday is 0. With none, that of its first day."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "series",
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("url", models.CharField(max_length=1000)),
                (
                    "style",
                    models.CharField(
                        choices=[
                            ("json", "Signed JSON, for a program"),
                            ("discord", "A message for Discord"),
                            ("slack", "A message for Slack"),
                        ],
                        default="json",
                        max_length=10,
                    ),
                ),
                (
                    "kinds",
                    models.JSONField(default=list, help_text="Empty for those that are usual in its style."),
                ),
                ("secret", models.CharField(default=league.models.deliveries.new_secret, max_length=60)),
                (
                    "after",
                    models.PositiveBigIntegerField(
                        help_text="The id of the last activity that it has taken up."
                    ),
                ),
                ("active", models.BooleanField(default=True)),
                (
                    "by",
                    models.ForeignKey(
                        help_text="The admin who answers for it.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhooks",
                        to="league.league",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("played", "Played"),
                            ("walkover", "Walkover"),
                            ("bye", "Bye"),
                            ("nobody", "Nobody came"),
                        ],
                        max_length=10,
                    ),
                ),
                ("score", models.JSONField(help_text="By seat, if it was played elsewhere.", null=True)),
                ("at", models.DateTimeField(help_text="Where it falls in the order of results.")),
                (
                    "attachment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rulings",
                        to="league.attachment",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("admin", "Admin"),
                            ("report", "Report"),
                            ("forfeit", "A player was out. It lapses if they come back"),
                        ],
                        default="admin",
                        max_length=10,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.SlugField(blank=True, db_index=False)),
                ("points", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("losses", models.PositiveIntegerField(default=0)),
                ("titles", models.PositiveIntegerField(default=0)),
                ("events", models.PositiveIntegerField(default=0)),
                (
                    "rating",
                    models.FloatField(
                        help_text="Today's, overall or in this variant; as it stood, in a closed season."
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="league.league",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="league.membership"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.season",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["league", "season", "variant", "-points", "-titles", "-wins"], name="table"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("member", "season", "variant"), name="one_line_a_season"),
                    models.UniqueConstraint(
                        condition=models.Q(("season", None)),
                        fields=("member", "variant"),
                        name="one_line_ever",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.SlugField(db_index=False)),
                ("options", models.JSONField(default=dict)),
                ("length", models.PositiveSmallIntegerField()),
                ("cube", models.BooleanField()),
                (
                    "reserve",
                    models.PositiveIntegerField(
                        help_text="Seconds for each player; null if untimed.", null=True
                    ),
                ),
                ("delay", models.PositiveIntegerField(null=True)),
                ("name", models.CharField(max_length=100)),
                ("starts_at", models.DateTimeField()),
                (
                    "seeding",
                    models.CharField(
                        choices=[("rating", "By rating"), ("manual", "By hand"), ("random", "At random")],
                        default="rating",
                        max_length=10,
                    ),
                ),
                (
                    "check_in",
                    models.PositiveIntegerField(
                        default=0, help_text="Seconds before the start; 0 for no check-in."
                    ),
                ),
                (
                    "no_show",
                    models.PositiveIntegerField(
                        default=600, help_text="Seconds that a player has to get ready."
                    ),
                ),
                (
                    "move_limit",
                    models.PositiveIntegerField(default=300, help_text="Seconds a move, if untimed."),
                ),
                (
                    "cap",
                    models.PositiveSmallIntegerField(
                        help_text="Entrants beyond it go on the waiting list.", null=True
                    ),
                ),
                (
                    "final_lengths",
                    models.JSONField(
                        default=list, help_text="Of the final, the semi-finals, and so on back."
                    ),
                ),
                ("third_place", models.BooleanField(default=False)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("scheduled", "Scheduled"),
                            ("check-in", "Check-in"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="scheduled",
                        max_length=10,
                    ),
                ),
                ("paused", models.BooleanField(default=False)),
                ("reminded", models.BooleanField(default=False)),
                ("cancelled_because", models.CharField(blank=True, max_length=200)),
                ("announced_at", models.DateTimeField(help_text="When its start was last set.")),
                (
                    "champion",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="titles",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="league.league",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="events",
                        to="league.series",
                    ),
                ),
                (
                    "bots_for_byes",
                    models.CharField(
                        choices=[("careful", "Careful"), ("club", "Club"), ("expert", "Expert")],
                        help_text="The level of the bots that fill out the bracket.",
                        max_length=10,
                        null=True,
                    ),
                ),
                ("format", models.CharField(default="knockout", max_length=30)),
                (
                    "scoring_version",
                    models.PositiveSmallIntegerField(
                        default=1, help_text="The rules that it was drawn under."
                    ),
                ),
                (
                    "confirm_within",
                    models.PositiveIntegerField(
                        help_text="Seconds until a winner's report stands.", null=True
                    ),
                ),
                (
                    "consolation_winner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "drawn_for",
                    models.PositiveSmallIntegerField(help_text="Its entrants at the draw.", null=True),
                ),
                (
                    "follows",
                    models.ForeignKey(
                        help_text="The event that it copies or repeats.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="league.event",
                    ),
                ),
                ("format_options", models.JSONField(default=dict)),
                ("over_the_board", models.BooleanField(default=False, help_text="Whether every match is.")),
                (
                    "reports",
                    models.BooleanField(
                        default=False, help_text="Whether players may report a match played elsewhere."
                    ),
                ),
                (
                    "round_days",
                    models.PositiveSmallIntegerField(
                        help_text="For players to arrange each match in.", null=True
                    ),
                ),
                (
                    "weight",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "Not at all"), (1, "As usual"), (2, "Double")],
                        default=1,
                        help_text="In the standings.",
                    ),
                ),
                ("description", models.TextField(blank=True, max_length=2000)),
                (
                    "host",
                    models.ForeignKey(
                        help_text="The first to be called.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["status", "starts_at"], name="events_by_status"),
                    models.Index(
                        fields=["league", "starts_at", "status", "variant"], name="events_by_league"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Regular",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="regular_at",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="regulars",
                        to="league.series",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("series", "player"), name="regular_once")],
            },
        ),
        migrations.CreateModel(
            name="Activity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "what",
                    models.TextField(
                        blank=True,
                        help_text="Its line in the log, with {0} and {1} for players, for programs that read it.",
                    ),
                ),
                ("why", models.CharField(blank=True, max_length=200)),
                ("own_match", models.BooleanField(default=False)),
                (
                    "by",
                    models.ForeignKey(
                        help_text="The admin, if it is in the log.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="activities",
                        to="league.event",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="activities",
                        to="league.league",
                    ),
                ),
                ("data", models.JSONField(default=dict)),
                ("kind", models.CharField(max_length=40)),
            ],
            options={
                "ordering": ["-pk"],
                "indexes": [
                    models.Index(
                        condition=models.Q(("by", None), _negated=True),
                        fields=["league", "id"],
                        name="log_by_league",
                    )
                ],
                "verbose_name_plural": "activities",
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("entered", "Entered"),
                            ("waiting", "On the waiting list"),
                            ("withdrawn", "Withdrawn"),
                            ("disqualified", "Disqualified"),
                        ],
                        default="entered",
                        max_length=12,
                    ),
                ),
                (
                    "seed",
                    models.PositiveSmallIntegerField(
                        help_text="Everyone has one once the bracket is drawn.", null=True
                    ),
                ),
                ("checked_in", models.BooleanField(default=False)),
                ("points", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("losses", models.PositiveIntegerField(default=0)),
                (
                    "place",
                    models.PositiveSmallIntegerField(
                        help_text="Losers of one round share the best place left.", null=True
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="league.event"
                    ),
                ),
                (
                    "fills_bye",
                    models.BooleanField(
                        default=False,
                        help_text="A bot that only makes up the numbers. The standings leave it out.",
                    ),
                ),
                ("byes", models.PositiveIntegerField(default=0)),
                (
                    "still_in",
                    models.BooleanField(
                        default=True, help_text="Whether the format has more for them to play."
                    ),
                ),
                ("walkovers", models.PositiveIntegerField(default=0, help_text="Among the other wins.")),
                (
                    "absent",
                    models.BooleanField(
                        db_default=False, default=False, help_text="They have lost every match by not coming."
                    ),
                ),
                ("consolation_wins", models.PositiveIntegerField(default=0, help_text="Among the wins.")),
                (
                    "no_show",
                    models.BooleanField(
                        default=False, help_text="They are withdrawn only for missing a match."
                    ),
                ),
                ("won_consolation", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["state", models.OrderBy(models.F("seed"), nulls_last=True), "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("event", "player"), name="enter_once"),
                    models.UniqueConstraint(fields=("event", "seed"), name="seed_once"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="fixture",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="league.event",
                    ),
                ),
                (
                    "rematch_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rematches",
                        to="matches.match",
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
                        to="league.league",
                    ),
                ),
                (
                    "remind_at",
                    models.DateTimeField(
                        db_index=True, help_text="When its no-show time is nearly up.", null=True
                    ),
                ),
                (
                    "told_seq",
                    models.PositiveIntegerField(
                        default=0, help_text="The last turn that its player was told of."
                    ),
                ),
                (
                    "called_at",
                    models.DateTimeField(
                        db_index=True,
                        help_text="When its host was called, until the others have been.",
                        null=True,
                    ),
                ),
                (
                    "decided_at",
                    models.DateTimeField(help_text="Of a rated challenge, unless it is void.", null=True),
                ),
                (
                    "to_rate",
                    models.BooleanField(
                        db_default=False,
                        default=False,
                        help_text="A rated challenge whose end is yet to be taken in.",
                    ),
                ),
                ("voided", models.BooleanField(db_default=False, default=False)),
            ],
            options={
                "indexes": [
                    models.Index(condition=models.Q(("to_rate", True)), fields=["league"], name="to_rate"),
                    models.Index(
                        condition=models.Q(("decided_at__isnull", False)),
                        fields=["league", "decided_at"],
                        name="rated_challenges",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Slot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField(help_text="Counted from 0.")),
                ("index", models.PositiveSmallIntegerField()),
                ("third_place", models.BooleanField(default=False, help_text="Whether that is its section.")),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("played", "Played"),
                            ("walkover", "Walkover"),
                            ("bye", "Bye"),
                            ("nobody", "Nobody came"),
                        ],
                        default="pending",
                        max_length=10,
                    ),
                ),
                (
                    "decided_at",
                    models.DateTimeField(help_text="When a match or a ruling decided it.", null=True),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="slots", to="league.event"
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="slot",
                        to="matches.match",
                    ),
                ),
                (
                    "ruling",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="slot",
                        to="league.ruling",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "first_feeder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.slot",
                    ),
                ),
                ("first_is_loser", models.BooleanField(default=False)),
                ("first_seed", models.PositiveSmallIntegerField(null=True)),
                ("length", models.PositiveSmallIntegerField(default=1)),
                (
                    "second_feeder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.slot",
                    ),
                ),
                ("second_is_loser", models.BooleanField(default=False)),
                ("second_seed", models.PositiveSmallIntegerField(null=True)),
                ("section", models.CharField(default="main", max_length=30)),
                (
                    "losers",
                    models.CharField(default="all", help_text="Which of them it takes.", max_length=20),
                ),
                (
                    "opened_at",
                    models.DateTimeField(
                        help_text="When its players were told to play. With no match, they do so at a real board.",
                        null=True,
                    ),
                ),
                ("overdue", models.BooleanField(default=False)),
                (
                    "play_by",
                    models.DateTimeField(help_text="In an event that gives each round days.", null=True),
                ),
                ("rated", models.BooleanField(default=True)),
            ],
            options={
                "ordering": ["round", "index"],
                "indexes": [
                    models.Index(fields=["outcome", "decided_at"], name="slots_by_outcome"),
                    models.Index(
                        condition=models.Q(("decided_at__isnull", False), ("winner__isnull", False)),
                        fields=["decided_at"],
                        name="results_in_order",
                    ),
                    models.Index(
                        condition=models.Q(("decided_at__isnull", False), ("winner__isnull", False)),
                        fields=["event", "decided_at", "winner"],
                        name="results_by_event",
                    ),
                    models.Index(fields=["first", "outcome", "opened_at"], name="slots_by_first"),
                    models.Index(fields=["second", "outcome", "opened_at"], name="slots_by_second"),
                    models.Index(
                        condition=models.Q(("play_by__isnull", False)),
                        fields=["play_by"],
                        name="slots_by_deadline",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("event", "section", "round", "index"), name="slot_once"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("first_seed", None), ("first_feeder", None), _connector="OR"),
                            models.Q(("second_seed", None), ("second_feeder", None), _connector="OR"),
                        ),
                        name="seat_has_one_source",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Act",
            fields=[],
            options={
                "proxy": True,
            },
            bases=("league.activity",),
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("to", models.EmailField(blank=True, max_length=254)),
                ("subject", models.CharField(max_length=400)),
                ("body", models.TextField()),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("due", models.DateTimeField(db_index=True)),
                (
                    "activity",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="deliveries",
                        to="league.activity",
                    ),
                ),
                (
                    "at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When it was made, or last tried."
                    ),
                ),
                (
                    "channel",
                    models.CharField(
                        choices=[("mail", "Mail"), ("push", "Push"), ("webhook", "Webhook")],
                        default="mail",
                        max_length=10,
                    ),
                ),
                ("expires", models.DateTimeField(null=True)),
                (
                    "last_resort",
                    models.BooleanField(default=False, help_text="A mail for whom no page or push reaches."),
                ),
                (
                    "league",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="league.league",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        help_text="It matters while this awaits its player.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                ("outcome", models.CharField(blank=True, help_text="Of the last attempt.", max_length=200)),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("waiting", "Waiting"), ("sent", "Sent"), ("failed", "Failed")],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                (
                    "url",
                    models.CharField(blank=True, help_text="The page that news leads to.", max_length=200),
                ),
                (
                    "device",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="league.device",
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="league.webhook",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["state", "at"], name="deliveries_by_state")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("state", "waiting")), fields=("webhook",), name="webhook_in_order"
                    )
                ],
                "verbose_name_plural": "deliveries",
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "text",
                    models.CharField(
                        help_text="As first worded. It is shown if there is no activity.", max_length=400
                    ),
                ),
                ("url", models.CharField(max_length=200)),
                ("expires", models.DateTimeField()),
                (
                    "event",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.event",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "activity",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="league.activity",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_at", models.DateTimeField()),
                ("starts_at", models.DateTimeField()),
                ("accepted_at", models.DateTimeField(null=True)),
                (
                    "remind_at",
                    models.DateTimeField(
                        db_index=True, help_text="Null unless a reminder is owed.", null=True
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "slot",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="proposals",
                        to="league.slot",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "variant",
                    models.SlugField(blank=True, db_index=False, help_text="Empty for the overall rating."),
                ),
                ("at", models.DateTimeField(db_index=True)),
                ("won", models.BooleanField()),
                ("before", models.FloatField()),
                ("after", models.FloatField()),
                (
                    "experience",
                    models.PositiveIntegerField(
                        help_text="The lengths of the rated matches so far, this one too."
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rating_changes",
                        to="league.membership",
                    ),
                ),
                (
                    "slot",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rating_changes",
                        to="league.slot",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        db_index=False,
                        help_text="Of a challenge.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="league.fixture",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["member", "variant", "at", "experience"], name="changes_by_rating")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("slot", "member", "variant"), name="rated_once"),
                    models.UniqueConstraint(
                        fields=("fixture", "member", "variant"), name="challenge_rated_once"
                    ),
                ],
                "ordering": ["at", "slot_id", "variant"],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("score", models.JSONField(help_text="The winner's, then the loser's.", null=True)),
                ("at", models.DateTimeField()),
                (
                    "stands_at",
                    models.DateTimeField(db_index=True, help_text="Null once it is disputed.", null=True),
                ),
                ("objection", models.CharField(blank=True, max_length=200)),
                (
                    "attachment",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="report",
                        to="league.attachment",
                    ),
                ),
                (
                    "slot",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="report", to="league.slot"
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mail",
            fields=[],
            options={
                "proxy": True,
            },
            bases=("league.delivery",),
        ),
    ]
