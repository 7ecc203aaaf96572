"""Bearer tokens, for the REST API and for sockets."""

from typing import Any

from knox.auth import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed


class BearerAuthentication(TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> Any:
        if not token.isascii():  # Knox would crash on bytes that are not UTF-8.
            raise AuthenticationFailed("Invalid token.")
        return super().authenticate_credentials(token)
