"""Bringing a league over: its roster, from a file or from pasted text."""
