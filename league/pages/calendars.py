"""A league's events as an iCalendar feed."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone

from league.models import Event, League

LOOK_BACK = timedelta(days=90)
USUAL_LENGTH = timedelta(hours=2)


def feed(request: HttpRequest, slug: str) -> HttpResponse:
    """Calendar programs can't sign in, so a private league's feed takes a member's own `key`."""
    import icalendar  # Here, or it would take 3 MB of every process.

    league, key = get_object_or_404(League, slug=slug), request.GET.get("key", "")
    keyed = key.isprintable() and league.members.in_good_standing().filter(calendar_key=key).exists()
    if not keyed and not League.objects.visible_to(request.user).filter(pk=league.pk).exists():
        raise Http404
    calendar = icalendar.Calendar({"prodid": "-//Boxcars//League events//EN", "version": "2.0"})
    calendar.add("x-wr-calname", " ".join(league.name.split()))
    for event in league.events.filter(starts_at__gte=timezone.now() - LOOK_BACK).order_by("starts_at"):
        url = request.build_absolute_uri(event.get_absolute_url())
        appointment = icalendar.Event()
        for name, value in {
            "uid": f"boxcars-{league.slug}-{event.pk}",
            "dtstamp": event.announced_at,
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
