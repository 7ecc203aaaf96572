"""Variants that a league composes from the parts, with no code."""
