"""Signing up and signing in, the same for pages and the API."""
