"""Reaching a player: `notes` are what we tell them, and go to their `inbox` and by `mail`."""
