"""A player's choice of what reaches them, and how."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from league.delivery import mail, push, topics
from league.models import Delivery, Player
from league.pages.submitting import PlayerRequest, refused
from plumbing.refusals import Refusal


@login_required
def page(request: PlayerRequest) -> HttpResponse:
    player, chosen = request.user, topics.chosen(request.user)
    channels = [topics.PUSH, *[topics.MAIL] * mail.is_set_up()]
    shown = [name for name in chosen if name != "call" or player.memberships.hosting().exists()]
    if request.method == "POST":
        for name in shown:
            kept = [way for way in chosen[name] if way not in channels]
            chosen[name] = kept + [way for way in channels if name in request.POST.getlist(way)]
        wants_mail = "wants_mail" in request.POST if mail.is_set_up() else player.wants_mail
        Player.objects.filter(pk=player.pk).update(ways=chosen, wants_mail=wants_mail)
        messages.success(request, "Saved.")
        return redirect("notifications")
    context = {
        "rows": [(name, topics.TOPICS[name].label, chosen[name]) for name in shown],
        "channels": channels,
        "devices": push.of(player),
        "troubles": player.deliveries.exclude(outcome="").order_by("-at")[:3],
    }
    return render(request, "delivery/notifications.html", context)


@require_POST
@login_required
def test_push(request: PlayerRequest) -> HttpResponse:
    try:
        push.try_out(request.user)
    except Refusal as refusal:
        return refused(request, refusal, reverse("notifications"))
    messages.success(request, "A test is on its way. It should come within a few seconds.")
    return redirect("notifications")


@require_POST
@login_required
def test_mail(request: PlayerRequest) -> HttpResponse:
    if not (mail.is_set_up() and request.user.email):
        return refused(
            request, Refusal("no-mail", "There is no address to send it to."), reverse("notifications")
        )
    push.TRIES.spend(request.user.pk)
    now, text = timezone.now(), f"Mail from {settings.BOXCARS_URL} reaches you."
    test = Delivery(player=request.user, to=request.user.email, subject="Your test from Boxcars", body=text)
    test.due, test.expires = now, now + timedelta(minutes=10)
    mail.queue([test])
    messages.success(request, f"A test is on its way to {request.user.email}.")
    return redirect("notifications")


@csrf_exempt  # A mail program sends it, with no cookie. The token is the proof.
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    player = mail.unsubscribing(token)
    if request.method == "POST":
        mail.unsubscribe(player)
    return render(request, "delivery/unsubscribe.html", {"done": request.method == "POST"})
