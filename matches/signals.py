from django.dispatch import Signal

committed = Signal()
"""Sent after the commit with `match` and its new log `entries`, if any: opening a match makes none."""
