from django.dispatch import Signal

committed = Signal()
"""Sent after the commit with `match` and its new log `entries`, which are none when it has just opened."""
