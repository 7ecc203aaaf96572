"""The pages of players, leagues and events. They parse, call an action, and render."""
