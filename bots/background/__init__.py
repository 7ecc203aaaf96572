"""Training beside live play: a process that only computes, and a thread that keeps its records."""
