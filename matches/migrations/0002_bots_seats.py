from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="awaits_bot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="first_is_bot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="second_is_bot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("awaits_bot", True)), fields=["changed_at"], name="waiting_for_bots"
            ),
        ),
    ]
