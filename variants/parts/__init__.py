"""Rules that take parameters, from which variants are composed."""
