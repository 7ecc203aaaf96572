"""Child processes of low priority, for whatever is slow. They may read the database, and never write it.

One that held SQLite's write lock could be kept off the processor while every move waited for it.
"""

from plumbing.workers.parent import Worker

QUICK = Worker("quick", niceness=5)
"""For short jobs that somebody is waiting for: a bot's turn, a hint, a part of a page."""
DEEP = Worker("deep", niceness=10)
"""For a master's turn, which would keep those waiting."""
SLOW = Worker("slow", niceness=15)
"""For all else: reviews, previews, rosters, recounts and downloads."""


def enable() -> None:
    """In a process that serves. In a command, a job simply runs where it is asked for."""
    QUICK.enabled = DEEP.enabled = SLOW.enabled = True
