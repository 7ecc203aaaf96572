"""Checking a JSON record against its dice and the rules. Nothing here needs Django or a database."""
