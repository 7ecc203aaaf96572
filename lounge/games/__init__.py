"""The rules of each game. They are pure: no Django, clock or I/O, and chance comes from the dealer."""
