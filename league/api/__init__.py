"""The REST routes of players, leagues and events. They parse, call an action, and describe."""
