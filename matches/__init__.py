"""One backgammon match: its log, its clock and its board page.

A move goes from `sockets` or `api` to `actions`, which checks it under the lock, and on to `writer`.
That asks `state` what follows, saves it and, after the commit, broadcasts the `snapshots`.
"""
