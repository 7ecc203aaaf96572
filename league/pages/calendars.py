"""A league's events as an iCalendar feed."""

from datetime import UTC, timedelta

from django.db.models import Count, Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from league.activity.kinds import Kind
from league.models import Activity, Event, League

LOOK_BACK = timedelta(days=90)
USUAL_LENGTH = timedelta(hours=2)
# The last is whatever an admin did under a version that stored only words.
REVISIONS = (Kind.EVENT_MOVED, Kind.EVENT_CHANGED, Kind.EVENT_STARTED, Kind.EVENT_CANCELLED, Kind.SENTENCE)


def feed(request: HttpRequest, slug: str) -> HttpResponse:
    """Calendar programs can't sign in, so a private league's feed takes a member's own `key`."""
    import icalendar  # Here, or it would take 3 MB of every process.

    league, key = get_object_or_404(League, slug=slug), request.GET.get("key", "")
    keyed = key.isprintable() and league.members.in_good_standing().filter(calendar_key=key).exists()
    if not keyed and not League.objects.visible_to(request.user).filter(pk=league.pk).exists():
        raise Http404
    calendar = icalendar.Calendar({"prodid": "-//Boxcars//League events//EN", "version": "2.0"})
    calendar.add("x-wr-calname", " ".join(league.name.split()))
    calendar.add_component(icalendar.Timezone.from_tzinfo(UTC))  # A calendar must hold something.
    events = league.events.filter(starts_at__gte=timezone.now() - LOOK_BACK).order_by("starts_at")
    changes = Activity.objects.filter(event__in=events, kind__in=REVISIONS).order_by().values("event")
    revised = {pk: rest for pk, *rest in changes.values_list("event").annotate(Count("pk"), Max("at"))}
    for event in events:
        sequence, modified = revised.get(event.pk, (0, event.announced_at))
        url = request.build_absolute_uri(event.get_absolute_url())
        appointment = icalendar.Event()
        for name, value in {
            "uid": f"boxcars-{league.slug}-{event.pk}",
            "dtstamp": modified,
            "last-modified": modified,
            "sequence": sequence,
            "dtstart": event.starts_at,
            "dtend": event.starts_at + USUAL_LENGTH,
            "summary": f"{event} ({event.plugin.name})",
            "description": url,
            "url": url,
            "status": "CANCELLED" if event.status == Event.Status.CANCELLED else "CONFIRMED",
        }.items():
            appointment.add(name, value)
        calendar.add_component(appointment)
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")
