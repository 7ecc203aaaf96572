"""For a worker process to import."""

import os

from django.db import connection

from plumbing.refusals import Refusal


def refuse():
    raise Refusal.invalid({"file": ["No."]})


def write():
    connection.cursor().execute("CREATE TABLE scribble (x integer)")


def pids():
    yield from (str(os.getpid()).encode() for _ in range(3))
