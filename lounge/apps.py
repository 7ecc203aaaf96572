from django.apps import AppConfig


class LoungeConfig(AppConfig):
    name = "lounge"

    def ready(self) -> None:
        from lounge import receivers  # noqa: F401
