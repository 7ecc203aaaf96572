"""A league's ladder: the rules of `climbing`, and `reading` it off the rated results."""
