from typing import Any

from channels.security.websocket import WebsocketDenier
from django.contrib.auth.views import LogoutView
from django.urls import include, path

from bots.review.page import review_page
from boxcars.site import server_page
from boxcars.site.health import healthz
from boxcars.site.metrics import metrics
from league.events import calendars
from league.news.inbox import NoticeSocket
from league.pages import (
    account,
    accounts,
    attachments,
    challenges,
    events,
    home,
    house,
    league_forms,
    leagues,
    luck,
    members,
    players,
    roster,
    rulings,
    schedule,
)
from league.rooms import EventChatSocket, MatchChatSocket
from lounge import urls as lounge
from lounge.sockets import TableChatSocket, TableSocket
from matches import pages as matches
from matches.sockets import MatchSocket

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", healthz),
    path("metrics", metrics),
    path("server/", server_page.server_page, name="server"),
    path("server/test-mail/", server_page.test_mail, name="test-mail"),
    path("api/v1/", include("boxcars.api.urls")),
    path("sign-in/", accounts.sign_in, name="sign-in"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("setup/<str:token>/", accounts.become_first_admin, name="first-admin"),
    path("account/", account.settings, name="account"),
    path("account/password/", account.ChangePassword.as_view(), name="password"),
    path("account/export/", account.export, name="export"),
    path("account/delete/", account.delete, name="delete-account"),
    path("password/<str:token>/", account.set_password, name="set-password"),
    path("notes/<int:pk>/dismiss/", account.dismiss_note),
    path("players/<str:username>/", players.player_page, name="player"),
    path("players/<str:username>/dice/", luck.player_dice, name="player-dice"),
    path("players/<str:username>/reset/", players.issue_reset, name="issue-reset"),
    path("new-league/", league_forms.new_league, name="new-league"),
    path("join/<slug:key>/", members.invitation, name="invitation"),
    path("leagues/<slug:slug>/", leagues.league_page, name="league"),
    path("leagues/<slug:slug>/do/", leagues.league_button, name="league-button"),
    path("leagues/<slug:slug>/log/", leagues.log_page, name="league-log"),
    path("leagues/<slug:slug>/dice/", luck.league_dice, name="league-dice"),
    path("leagues/<slug:slug>/events.ics", calendars.feed, name="calendar"),
    path("leagues/<slug:slug>/settings/", league_forms.league_settings, name="league-settings"),
    path("leagues/<slug:slug>/new-season/", league_forms.new_season, name="new-season"),
    path("leagues/<slug:slug>/seasons/<slug:season>/", league_forms.edit_season, name="edit-season"),
    path("leagues/<slug:slug>/members/", members.member_list, name="members"),
    path("leagues/<slug:slug>/members/do/", members.member_button, name="member-button"),
    path("leagues/<slug:slug>/members/import/", roster.import_roster, name="import"),
    path("leagues/<slug:slug>/members/claim-links.csv", roster.claim_links, name="claim-links"),
    path("leagues/<slug:slug>/schedule/", schedule.schedule, name="schedule"),
    path("leagues/<slug:slug>/variants/", house.house_list, name="house-variants"),
    path("leagues/<slug:slug>/variants/do/", house.house_button, name="house-button"),
    path("leagues/<slug:slug>/variants/new/", house.builder, name="new-variant"),
    path("leagues/<slug:slug>/variants/<slug:variant>/", house.builder, name="edit-variant"),
    path("events/<int:pk>/", events.event_page, name="event"),
    path("events/<int:pk>/do/", events.event_button, name="event-button"),
    path("events/<int:pk>/edit/", schedule.edit, name="edit-event"),
    path("events/<int:pk>/rules/", house.event_rules, name="event-rules"),
    path("events/<int:pk>/screen/", events.big_screen, name="screen"),
    path("events/<int:pk>/rule/", rulings.rule, name="rule"),
    path("events/<int:pk>/slots/<int:slot_id>/", rulings.slot_page, name="slot"),
    path(
        "events/<int:pk>/slots/<int:slot_id>/attachment/",
        attachments.attachment_button,
        name="attachment-button",
    ),
    path("events/<int:pk>/slots/<int:slot_id>/replay/", attachments.replay, name="slot-replay"),
    path("challenge/", challenges.new_challenge, name="challenge"),
    path("matches/<int:pk>/", matches.board, name="match"),
    path("matches/<int:pk>/do/", challenges.challenge_button, name="challenge-button"),
    path("matches/<int:pk>/rules/", matches.match_rules, name="match-rules"),
    path("matches/<int:pk>/review/", review_page, name="review"),
    path("variants/", matches.variant_list, name="variants"),
    path("variants/<slug:slug>/", matches.variant_rules, name="variant"),
    *lounge.pages,
]

_consumers: dict[str, Any] = {
    "ws/matches/<int:pk>/": MatchSocket,
    "ws/matches/<int:pk>/chat/<str:room>/": MatchChatSocket,
    "ws/events/<int:pk>/chat/": EventChatSocket,
    "ws/lounge/tables/<int:pk>/": TableSocket,
    "ws/lounge/tables/<int:pk>/chat/": TableChatSocket,
    "ws/me/": NoticeSocket,
    "<path:unknown>": WebsocketDenier,
    "": WebsocketDenier,
}
sockets: list[Any] = [path(route, consumer.as_asgi()) for route, consumer in _consumers.items()]

handler400 = "boxcars.site.errors.bad_request"
handler404 = "boxcars.site.errors.not_found"
handler500 = "boxcars.site.errors.server_error"
