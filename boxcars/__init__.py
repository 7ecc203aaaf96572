"""The site: settings, routes, the ASGI and Celery applications, and the `boxcars` command."""
