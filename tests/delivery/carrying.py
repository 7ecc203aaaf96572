"""The courier, in the test's own thread; and a phone's end of a push."""

import json
import os
import re
from base64 import urlsafe_b64encode
from datetime import timedelta

import http_ece
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils import timezone

from league.delivery import courier


def deliver(**later):
    now = timezone.now() + timedelta(**later)
    for line in sorted(courier.lines(now), key=lambda line: line.channel == "mail"):
        courier.work(line, lambda: now)


def link_in(mail):
    return re.search(r"http://club\.example(\S+)", mail.body)[1]


class Phone:
    def __init__(self, service):
        self.service, self.key, self.auth = service, ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        keys = {"p256dh": self.key.public_key().public_bytes(*point), "auth": self.auth}
        self.subscription = {
            "endpoint": service.url,
            "keys": {name: urlsafe_b64encode(raw).rstrip(b"=").decode() for name, raw in keys.items()},
        }

    @property
    def pushes(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))
            for _, body in self.service.heard
        ]

    @property
    def texts(self):
        return [push["body"] for push in self.pushes]
