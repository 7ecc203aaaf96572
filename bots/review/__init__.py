"""The review of a finished match. `findings`, `analysis` and `graph` need no Django."""
