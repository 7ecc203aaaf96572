"""Players that are programs. They act through the same functions as people, and see no more."""
