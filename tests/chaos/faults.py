"""What is done to the server. Each fault takes the night and a number of seconds, and mends what it broke."""

import os
import signal
import time
from threading import Thread

from tests.services import eventually, workers_of


def _restart(night, processes, seconds, *, outage=False):
    for each in night.site.processes:
        assert each.running, f"{each.command} has died by itself. See {each.log}"
    for each in processes:
        each.kill()
    began = time.time()
    time.sleep(seconds)
    if outage:
        night.outages.append((began, time.time()))
    for each in processes:
        each.launch()
    for each in processes:
        each.wait()


def one_web(night, seconds):
    _restart(night, [night.random.choice(night.site.webs)], seconds)


def all_webs(night, seconds):
    _restart(night, night.site.webs, seconds, outage=True)


def redis(night, seconds):
    _restart(night, [night.site.redis], seconds, outage=True)


def postgres(night, seconds):
    _restart(night, [night.site.postgres], seconds, outage=True)


def clocks_worker(night, seconds):
    _restart(night, [night.site.worker], seconds)


def chores_worker(night, seconds):
    _restart(night, [night.site.chores], seconds)


def beat(night, seconds):
    _restart(night, [night.site.beat], seconds)


def second_beat(night, seconds):
    with night.site.service("beat"):
        time.sleep(4 + seconds)


def clients(night, seconds):
    seats = list(night.seats)
    for seat in night.random.sample(seats, (len(seats) + 1) // 2):
        night.loop.call_soon_threadsafe(seat.cut_off, seconds)
    time.sleep(seconds)


def embedded_server(night, seconds):
    night.site.stop(signal.SIGKILL)
    began = time.time()
    time.sleep(seconds)
    night.outages.append((began, time.time()))
    night.site.start()


def worker_child(night, seconds):
    """While an expert is playing, which must go on."""
    parent = getattr(night.site, "chores", night.site).process.pid
    pk = night.practise()
    for child in eventually(lambda: workers_of(parent), 60):
        os.kill(child, signal.SIGKILL)
    night.practise(pk)
    night.ask("POST", f"matches/{pk}/actions/", night.sleepers[0], id="enough", type="resign-match")


def server_in_a_recount(night, seconds):
    def owed():
        return night.site.sql("select count(*) from league_recount")[0][0]

    for _ in range(20):  # Until the kill comes before the recount's end.
        asking = Thread(target=night.reprice)
        asking.start()
        while asking.is_alive() and not owed():
            pass
        night.site.stop(signal.SIGKILL)
        began, cut_short = time.time(), owed()
        asking.join()
        night.outages.append((began, time.time()))
        night.site.start()
        if cut_short:
            return eventually(lambda: not owed(), 60)
    raise AssertionError("No recount was cut short.")


def receiver(night, seconds):
    """The webhook's receiver refuses its next delivery."""
    night.receiver.answers[:] = [(500, {})]
    time.sleep(seconds)


def clock_forward(night, seconds):
    night.clock.set(night.clock.seconds + night.random.choice(STEPS), night.site)


def clock_back(night, seconds):
    night.clock.set(night.clock.seconds - night.random.choice(STEPS), night.site)


def clock_and_back(night, seconds):
    before = night.clock.seconds
    clock_forward(night, seconds)
    time.sleep(seconds)
    night.clock.set(before, night.site)


STEPS = (60, 3600, 86_400)
OUTAGES = (all_webs, redis, postgres, embedded_server)
CLUSTER = (
    all_webs,
    redis,
    postgres,
    one_web,
    clocks_worker,
    chores_worker,
    beat,
    second_beat,
    clients,
    worker_child,
    receiver,
)
EMBEDDED = (embedded_server, worker_child, server_in_a_recount, clients, embedded_server, receiver)
STEPPED = (embedded_server, clock_forward, clock_back, clock_and_back, clients)
BY_MODE = {"cluster": CLUSTER, "embedded": EMBEDDED, "stepped": STEPPED}


def schedule(kinds, random):
    """One round. Its first outage is long enough to be recorded, and so may the others be."""
    drawn = random.sample(kinds, len(kinds))
    outages = [number for number, kind in enumerate(drawn) if kind in OUTAGES]
    long = [*outages[:1], *(number for number in outages[1:] if random.random() < 0.3)]
    return [
        (kind, random.uniform(6, 8) if n in long else random.uniform(0, 1.5)) for n, kind in enumerate(drawn)
    ]
