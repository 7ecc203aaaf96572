"""What a phone needs to put Boxcars on its home screen."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control

SCRIPT = Path(__file__).parent.parent / "static" / "site" / "service-worker.js"


@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """From the root, so that every page is within its scope."""
    return HttpResponse(SCRIPT.read_bytes(), content_type="text/javascript")


@cache_control(max_age=86400)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"site/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {"id": "/", "name": "Boxcars", "short_name": "Boxcars", "start_url": "/", "display": "standalone"}
    look = {"background_color": "#f6f1e7", "theme_color": "#1f5c4a", "icons": icons}
    return JsonResponse(app | look, content_type="application/manifest+json")
