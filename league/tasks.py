from celery import shared_task
from django.utils import timezone

from league.delivery import mail
from league.events import lifecycle


@shared_task
def sweep() -> None:
    lifecycle.sweep()


@shared_task
def send_mail() -> None:
    mail.send_due(timezone.now())
