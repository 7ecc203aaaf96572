import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("league", "0002_initial")]

    operations = [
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
            options={"ordering": ["slug"]},
        ),
    ]
