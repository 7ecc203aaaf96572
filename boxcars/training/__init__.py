"""The work of `boxcars train`, and the two places where it can keep a training."""
