"""Getting Django and the database ready, with one clear line when that can't be done."""

import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection


def load_django() -> None:
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"boxcars: {error}")
    except OSError as error:
        sys.exit(f"boxcars: The data folder can't be used: {error}. BOXCARS_DATA_DIR names another.")


def migrate() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        sys.exit(f"boxcars: The database {connection.settings_dict['NAME']} can't be used: {error}.")


def migrate_if_new() -> None:
    if not connection.introspection.table_names():
        migrate()
