from django.apps import AppConfig


class BoxcarsConfig(AppConfig):
    name = "boxcars"

    def ready(self) -> None:
        # Here and not in `__init__`, so that the referee starts without Celery.
        from boxcars import celery  # noqa: F401
