import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "boxcars.settings")

app = Celery("boxcars")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # For every thread, and not only the one that imported this.
