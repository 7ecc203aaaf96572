"""A player's own blunders, to try again: `dealing` them, and their `pages`."""
