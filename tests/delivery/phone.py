"""A phone's end of a push."""

import json
import os
from base64 import urlsafe_b64encode

import http_ece
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec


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
