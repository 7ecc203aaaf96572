"""The lounge in the browser."""
