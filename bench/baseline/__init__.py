"""What Channels and the ORM cost with no rules at all: one transaction and one broadcast for each action."""
