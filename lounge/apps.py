from django.apps import AppConfig


class LoungeConfig(AppConfig):
    name = "lounge"

    def ready(self) -> None:
        from lounge import export, receivers  # noqa: F401
