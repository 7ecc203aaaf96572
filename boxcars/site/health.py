from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from boxcars import celery
from boxcars.server import lifespan
from live import pulse


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when this process can play: it can write and broadcast, and sweeps are running."""
    if not pulse.is_beating():
        return JsonResponse({"status": "The heartbeat is not reaching the database."}, status=503)
    if lifespan.celery_has_died():
        return JsonResponse({"status": "Celery has stopped."}, status=503)
    if lifespan.seconds_up() > celery.STALLED and (queues := celery.stalled()):
        return JsonResponse({"status": f"Sweeps have stopped: {', '.join(queues)}."}, status=503)
    return JsonResponse({"status": "ok"})
