"""Backups: one file that holds a whole server, and opens on either database in any later version."""
