import os

import environ

SECRET_KEY = "A baseline signs nothing."
INSTALLED_APPS = ["bench.baseline"]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

if url := os.environ.get("DATABASE_URL"):
    DATABASES = {"default": environ.Env.db_url_config(url) | {"OPTIONS": {"pool": True}}}
    _layer = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [os.environ["REDIS_URL"]]},
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["BOXCARS_DATA_DIR"] + "/baseline.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
            },
        }
    }
    _layers = {
        "textbook": "channels.layers.InMemoryChannelLayer",
        "floor": "bench.baseline.layer.MendedLayer",
    }
    _layer = {"BACKEND": _layers[os.environ["BASELINE"]]}
CHANNEL_LAYERS = {"default": _layer}
