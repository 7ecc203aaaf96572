"""What an operator can set, strictly read. docs/operators.md lists it."""

import ipaddress
import os
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def choice(name: str, *allowed: str) -> str:
    """One of `allowed`; by default the first."""
    if (value := text(name).lower() or allowed[0]) not in allowed:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(allowed)}, not {value!r}.")
    return value


def url(name: str, example: str, *schemes: str) -> str:
    """The error never repeats the value, which may hold a password."""
    try:
        parts = urlsplit(value := text(name))
        sound = parts.scheme in schemes and parts.port != 0 and bool(parts.hostname or parts.path)
    except ValueError:
        sound = False
    if value and not sound:
        raise ImproperlyConfigured(f"{name} must look like {example}")
    return value


def site(name: str) -> str:
    example = "https://club.example, with no path."
    if (value := url(name, example, "http", "https").rstrip("/")) and urlsplit(value).path:
        raise ImproperlyConfigured(f"{name} must look like {example}")
    return value


def networks(name: str) -> list[str]:
    try:
        return [str(ipaddress.ip_network(each)) for each in words(name)]
    except ValueError:
        raise ImproperlyConfigured(f"{name} must list addresses, such as 127.0.0.1 or 10.0.0.0/8.") from None
