"""Whatever happens in a league: its `kinds`, `recording` it as facts, and `wording` it for people."""
