"""The rules: one board engine, and one small plugin per variant. No Django, clock, randomness or I/O."""
