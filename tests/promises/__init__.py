"""What docs/compatibility.md promises, held against today's code."""
