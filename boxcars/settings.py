"""Settings. What an operator can change comes from the environment; the README lists it."""

from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from boxcars import datafolder

env = environ.Env()
PACKAGE = Path(__file__).resolve().parent

DATA_DIR = datafolder.locate()
SECRET_KEY = datafolder.secret_key(DATA_DIR)
DEBUG = False
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *(host.strip() for host in env.list("BOXCARS_ALLOWED_HOSTS", default=[]))]

_rate_limits = env.str("BOXCARS_RATE_LIMITS", default="on").lower()
if _rate_limits not in ("on", "off"):
    raise ImproperlyConfigured(f"BOXCARS_RATE_LIMITS must be on or off, not {_rate_limits!r}.")
BOXCARS_RATE_LIMITS = _rate_limits == "on"

BOXCARS_VISIBLE_MATCHES = "league.access.matches"
BOXCARS_URL = env.str("BOXCARS_URL", default="").rstrip("/")
if BOXCARS_URL:
    if not (_site := urlsplit(BOXCARS_URL)).hostname or _site.scheme not in ("http", "https") or _site.path:
        raise ImproperlyConfigured("BOXCARS_URL must be an address such as http://club.example:8000")
    ALLOWED_HOSTS.append(_site.hostname)
    CSRF_TRUSTED_ORIGINS = [BOXCARS_URL]

BOXCARS_MAIL = env.str("EMAIL_URL", default="")
EMAIL_TIMEOUT = 15
if BOXCARS_MAIL:
    DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", default="")
    if not (BOXCARS_URL and DEFAULT_FROM_EMAIL):
        raise ImproperlyConfigured("With EMAIL_URL, set EMAIL_FROM, and BOXCARS_URL for the links in mails.")
    vars().update(env.email_url("EMAIL_URL"))

INSTALLED_APPS = [
    "boxcars",
    "league",
    "bots",
    "matches",
    "live",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "rest_framework",
    "knox",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "boxcars.errors.RefusalMiddleware",
]
ROOT_URLCONF = "boxcars.urls"

# A wheel holds the templates inside the package; a checkout has them beside it.
_templates = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "league.templatetags.league"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_MAX_AGE = 0  # Revalidated on each visit, so that an upgrade never leaves old scripts behind.

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "boxcars.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite has no row locks: taking the write lock at BEGIN stands in for them.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
CHANNEL_LAYERS = {"default": {"BACKEND": "live.layer.EmbeddedChannelLayer"}}

CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# With a limit, bots' tasks that wait out their pause would keep the sweeps in the queue.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": 5 * seconds}}
    for task, seconds in {
        "matches.tasks.sweep": 1,
        "league.tasks.sweep": 1,
        "bots.tasks.sweep": 2,
        "league.tasks.send_mail": 3,
    }.items()
}

AUTH_USER_MODEL = "league.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 90 * 24 * 3600
CSRF_FAILURE_VIEW = "boxcars.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

TIME_ZONE = "UTC"
USE_I18N = False

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "live.handshake.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["boxcars.api.negotiation.JsonParser"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "boxcars.api.negotiation.AlwaysJson",
    "DEFAULT_PAGINATION_CLASS": "boxcars.api.pagination.Pages",
    "DEFAULT_SCHEMA_CLASS": "boxcars.api.schema.Schema",
    "EXCEPTION_HANDLER": "boxcars.api.errors.handle",
    "URL_FORMAT_OVERRIDE": None,
    "DATETIME_FORMAT": "iso-8601",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}
SPECTACULAR_SETTINGS = {
    "TITLE": "Boxcars",
    "DESCRIPTION": "Leagues, events, matches and standings. Players are usernames, and durations seconds.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": False, "validatorUrl": None},
    "ENUM_NAME_OVERRIDES": {
        "MatchStatus": "matches.models.Status",
        "EventStatus": "league.models.Event.Status",
        "RulingType": "league.api.rulings.RULING_TYPES",
        "ActionType": "matches.serializers.ACTION_TYPES",
        "LogEntryType": "matches.serializers.ENTRY_TYPES",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # The answer itself says what to do.
    },
}
