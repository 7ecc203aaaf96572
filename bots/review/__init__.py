"""The review of a finished match or a record. `steps`, `analysis`, `findings` and `graph` need no Django."""
