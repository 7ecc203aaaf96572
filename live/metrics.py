"""What a process measures about live play."""

from prometheus_client import Gauge, Histogram

ACTION_SECONDS = Histogram(
    "boxcars_action_seconds",
    "From an action's arrival on a socket to its answer.",
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
SOCKETS = Gauge("boxcars_sockets", "Sockets open on this process.")
