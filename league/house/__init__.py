"""A league's own variants: their definitions, previews and bots' training."""
