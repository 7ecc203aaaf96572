"""Getting Django and the database ready, with one clear line when that can't be done."""

import logging
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection

from variants import registry

logger = logging.getLogger(__name__)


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


def check_variants() -> None:
    """Stored matches need the plugins, and open ones the rules, that they were begun with."""
    from league.models import Event
    from matches.models import Match

    stored = {
        slug
        for model in (Event, Match)
        for slug in model.objects.values_list("variant", flat=True).distinct()
    }
    if missing := sorted(stored - registry.installed().keys()):
        sys.exit(f"boxcars: The database holds games of {', '.join(missing)}. Install that variant again.")
    for slug, version in Match.objects.open().values_list("variant", "rules_version").distinct():
        if version != (current := registry.installed()[slug].version):
            logger.warning(
                "Open matches of %s began under rules version %s, and go on under %s.", slug, version, current
            )
