"""At start-up: pausing what can't be played for want of a plugin, so that nobody loses on time."""

from collections import Counter

from django.db import transaction
from django.template.defaultfilters import pluralize

from league.events.settle import settle
from league.models import Event
from matches import interventions
from matches.models import Match
from matches.state import Hold


def reconcile() -> list[str]:
    """Returns a sentence for each game that is wanted and missing.

    When its plugin is back a challenge goes on at once. An event waits for an admin to resume it, since its
    players may have gone home.
    """
    events: Counter[str] = Counter()
    matches: Counter[str] = Counter()
    for event in Event.objects.filter(status__in=Event.AHEAD).select_related("league"):
        if event.plugin.missing:
            events[event.plugin.missing] += 1
            with transaction.atomic():
                event.league.lock()
                Event.objects.filter(pk=event.pk, status=Event.Status.RUNNING).update(paused=True)
            event.refresh_from_db(fields=["paused"])
            settle(event)
    for match in Match.objects.open():
        if match.plugin.missing:
            matches[match.plugin.missing] += 1
            if match.state.begun or not match.optional:  # A mere challenge has no deadline.
                interventions.pause(match.pk, Hold.RULES)
        elif match.optional and Hold.RULES in match.state.holds:
            interventions.resume(match.pk, Hold.RULES)
    return [
        f"{why} Waiting for it: {matches[why]} match{pluralize(matches[why], 'es')} and "
        f"{events[why]} event{pluralize(events[why])}."
        for why in sorted({*events, *matches})
    ]
