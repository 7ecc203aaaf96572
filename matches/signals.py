from django.dispatch import Signal

from plumbing.lanes import SlowSignal

committed = Signal()
"""Sent after the commit with `match` and its new log `entries`, if any: opening a match makes none."""
milestone = SlowSignal()
"""The same, but only when more than the board has changed: its status, its score, or who is ready."""
