from django.dispatch import Signal

exporting = Signal()
"""With `player`. Each receiver returns a dict of further sections for the copy of their data."""
