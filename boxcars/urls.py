from typing import Any

from channels.security.websocket import WebsocketDenier
from django.contrib.auth.views import LogoutView, PasswordChangeView
from django.urls import include, path

from boxcars.health import healthz
from league.notices import NoticeSocket
from league.pages import accounts, challenges, events, home, leagues, players, schedule
from league.rooms import EventChatSocket, MatchChatSocket
from matches import pages as matches
from matches.sockets import MatchSocket

change_password = PasswordChangeView.as_view(template_name="accounts/password.html", success_url="/account/")

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", healthz),
    path("api/v1/", include("boxcars.api.urls")),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", accounts.account, name="account"),
    path("account/password/", change_password, name="password"),
    path("players/<str:username>/", players.player_page, name="player"),
    path("setup/<str:token>/", accounts.become_first_admin, name="first-admin"),
    path("new-league/", leagues.new_league, name="new-league"),
    path("leagues/<slug:slug>/", leagues.league_page, name="league"),
    path("leagues/<slug:slug>/do/", leagues.league_button, name="league-button"),
    path("leagues/<slug:slug>/members/", leagues.member_list, name="members"),
    path("leagues/<slug:slug>/new-season/", leagues.new_season, name="new-season"),
    path("leagues/<slug:slug>/schedule/", schedule.schedule, name="schedule"),
    path("events/<int:pk>/", events.event_page, name="event"),
    path("events/<int:pk>/do/", events.event_button, name="event-button"),
    path("challenge/", challenges.new_challenge, name="challenge"),
    path("matches/<int:pk>/", matches.board, name="match"),
    path("matches/<int:pk>/do/", challenges.challenge_button, name="challenge-button"),
    path("variants/", matches.variant_list, name="variants"),
    path("variants/<slug:slug>/", matches.variant_rules, name="variant"),
]

_consumers: dict[str, Any] = {
    "ws/matches/<int:pk>/": MatchSocket,
    "ws/matches/<int:pk>/chat/<str:room>/": MatchChatSocket,
    "ws/events/<int:pk>/chat/": EventChatSocket,
    "ws/me/": NoticeSocket,
    "<path:unknown>": WebsocketDenier,
    "": WebsocketDenier,
}
sockets: list[Any] = [path(route, consumer.as_asgi()) for route, consumer in _consumers.items()]

handler400 = "boxcars.errors.bad_request"
handler404 = "boxcars.errors.not_found"
handler500 = "boxcars.errors.server_error"
