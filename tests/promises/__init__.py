"""What docs/reference/compatibility.md promises, held against today's code."""
