"""A match as other programs take it: .mat and JSON records, position IDs, and the checking of a record."""
