"""Emptying the outbox. Each line has a thread while it has work, so that a slow receiver delays no other."""

import logging
from collections.abc import Callable
from datetime import datetime

from django.db import close_old_connections, connection
from django.db.models import QuerySet
from django.utils import timezone

from league.delivery import mail, outbox, push, webhooks
from league.delivery.outbox import Failure, Line
from league.models import Delivery, League
from live import attendance
from plumbing import failures, lanes

logger = logging.getLogger(__name__)
Channel = Delivery.Channel
_SEND = {Channel.MAIL: mail.send, Channel.PUSH: push.send, Channel.WEBHOOK: webhooks.send}
_threads = {channel: lanes.threads(32, channel) for channel in Channel}
_busy = set[Line]()


def sweep() -> None:
    for line in lines(timezone.now()) - _busy:
        _busy.add(line)
        _threads[Channel(line.channel)].submit(_work_aside, line)


def lines(now: datetime) -> set[Line]:
    """Those that have something due. Mail from a restored backup waits until the server sends any."""
    due = outbox.due(now) if mail.is_set_up() else outbox.due(now).exclude(channel=Channel.MAIL)
    behind = (Line(Channel.WEBHOOK, None, pk) for pk in webhooks.behind())
    return {*map(Line._make, due.values_list(*Line._fields).distinct()), *behind}


def work(line: Line, clock: Callable[[], datetime] = timezone.now) -> None:
    while not lanes.ending.is_set():
        if line.webhook:
            webhooks.take_up_next(line.webhook, clock())
        if not (delivery := outbox.take(line, now := clock())):
            return
        if not _still_matters(delivery, now):
            _drop(delivery)
        elif not (delivery.player and delivery.url and _is_reached_otherwise(delivery, now)):
            _attempt(delivery, clock)


def _work_aside(line: Line) -> None:
    try:
        work(line)
    except failures.PASSING as error:
        logger.warning("The outbox must wait.", exc_info=error)
    except Exception:
        logger.exception("%s failed", line)
    finally:
        connection.close()
        _busy.discard(line)


def _attempt(delivery: Delivery, clock: Callable[[], datetime]) -> None:
    if not connection.in_atomic_block:
        close_old_connections()  # The pool has fewer connections than there are threads.
    try:
        outcome = _SEND[Channel(delivery.channel)](delivery)
    except Failure as failure:
        logger.warning("A %s, number %s, could not be sent: %s", delivery.channel, delivery.pk, failure)
        if delivery.webhook:
            webhooks.note_failure(delivery, failure, clock())
        elif failure.final:
            outbox.give_up(delivery, str(failure))
        else:
            outbox.put_off(delivery, clock(), str(failure), failure.wait)
    else:
        if delivery.webhook:
            webhooks.note_success(delivery, outcome)
        else:
            _done(delivery)


def _still_matters(delivery: Delivery, now: datetime) -> bool:
    player, match, activity = delivery.player, delivery.match, delivery.activity
    if delivery.expires and delivery.expires <= now:
        return False
    of_an_event = player and activity and activity.event_id
    if of_an_event and not League.objects.visible_to(player).filter(pk=delivery.league_id or 0).exists():
        return False
    if not (match and player):
        return True
    seat, state = match.player_ids.index(player.pk), match.state
    return not state.over and (match.turn == seat if state.begun else not state.seeds[seat])


def _drop(delivery: Delivery) -> None:
    if delivery.outcome:
        outbox.give_up(delivery, delivery.outcome)
    else:
        delivery.delete()


def _is_reached_otherwise(delivery: Delivery, now: datetime) -> bool:
    """If so, it has been dealt with. A last resort waits, since an open page may be on a locked phone."""
    if not (delivery.device or delivery.last_resort):
        return False
    looking = attendance.read().get(delivery.player_id or 0)
    if looking and delivery.url in looking:
        _done(delivery)
        return True
    if delivery.device:
        return False
    if looking is None and not _alike(delivery).filter(channel=Channel.PUSH, outcome="").exists():
        return False
    outbox.look_again(delivery, now)
    return True


def _done(delivery: Delivery) -> None:
    if delivery.device:
        _alike(delivery).filter(last_resort=True).delete()
    delivery.delete()


def _alike(delivery: Delivery) -> QuerySet[Delivery]:
    return Delivery.objects.waiting().filter(player=delivery.player, url=delivery.url)
