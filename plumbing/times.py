from datetime import UTC, datetime


def in_utc(moment: datetime) -> str:
    """ISO 8601, as the API's serializers write it."""
    return moment.astimezone(UTC).isoformat().replace("+00:00", "Z")
