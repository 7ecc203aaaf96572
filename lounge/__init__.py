"""Table games for players who are waiting for a match, or are out of the event."""
