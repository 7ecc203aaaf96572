"""The site: settings, routes, the ASGI and Celery applications, and the `boxcars` command."""

import os

# Before NumPy loads. The bots' sums are small, and further threads would only take cores from live play.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
