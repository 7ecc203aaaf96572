"""The live parts of pages. Each module finds them for a reader, and says what they show."""
