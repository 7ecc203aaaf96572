"""Players, leagues, events, brackets and standings."""
