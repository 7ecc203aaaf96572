"""Pages that are told of changes.

A page is made of `regions`, and a write touches `topics`. The `press` of each web process draws the regions
that depend on those again, once for all who see the same, and their readers' `sockets` pass on what differs.
"""
