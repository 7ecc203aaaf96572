"""How a bot decides: `mind` acts on `advice`, which rests on `search` and `stakes`. It needs no Django."""
