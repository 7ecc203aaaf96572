from celery import shared_task
from django.utils import timezone

from league import events, mail


@shared_task
def sweep() -> None:
    events.sweep()


@shared_task
def send_mail() -> None:
    mail.send_due(timezone.now())
