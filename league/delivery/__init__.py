"""Taking news to a player: as `notes`, which their `inbox` shows on every page, and by `mail`."""
