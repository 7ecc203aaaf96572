from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from boxcars import lifespan
from live.uptime import SILENCE, last_heartbeat


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when the server can play: the database takes writes, and Celery is there to drop flags."""
    try:
        heartbeat = last_heartbeat()
    except DatabaseError:
        heartbeat = None
    if not heartbeat or timezone.now() - heartbeat > SILENCE:
        return JsonResponse({"status": "The heartbeat is not reaching the database."}, status=503)
    if lifespan.celery_has_died():
        return JsonResponse({"status": "Celery has stopped."}, status=503)
    return JsonResponse({"status": "ok"})
