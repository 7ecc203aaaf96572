from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("league", "0005_leaving_and_bye_bots")]

    operations = [migrations.RenameModel("Act", "Activity")]
