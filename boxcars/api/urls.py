from django.urls import path
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiJsonRenderer2, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from league.api import accounts, challenges, events, leagues, standings
from matches import api as matches
from matches.variants_api import VariantList

schema = SpectacularAPIView.as_view(
    renderer_classes=[OpenApiJsonRenderer2, OpenApiJsonRenderer, OpenApiYamlRenderer],
    content_negotiation_class=DefaultContentNegotiation,
)

urlpatterns = [
    path("schema/", schema, name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
    path("players/", accounts.Players.as_view()),
    path("tokens/", accounts.Tokens.as_view()),
    path("me/", accounts.Me.as_view(), name="api-me"),
    path("bots/", accounts.Bots.as_view()),
    path("variants/", VariantList.as_view()),
    path("leagues/", leagues.Leagues.as_view()),
    path("leagues/<slug:slug>/", leagues.LeagueDetail.as_view()),
    path("leagues/<slug:slug>/members/", leagues.Members.as_view()),
    path("leagues/<slug:slug>/members/<str:username>/role/", leagues.MemberRole.as_view()),
    path("leagues/<slug:slug>/seasons/", leagues.Seasons.as_view()),
    path("leagues/<slug:slug>/standings/", standings.Standings.as_view(), name="api-standings"),
    path("leagues/<slug:slug>/events/", events.Events.as_view()),
    path("events/<int:pk>/", events.EventDetail.as_view()),
    path("events/<int:pk>/entries/", events.Entries.as_view()),
    path("events/<int:pk>/entries/<str:username>/", events.EntryDetail.as_view()),
    path("events/<int:pk>/check-in/", events.CheckIn.as_view()),
    path("events/<int:pk>/start/", events.Start.as_view()),
    path("events/<int:pk>/cancel/", events.Cancel.as_view()),
    path("events/<int:pk>/bracket/", events.Bracket.as_view()),
    path("matches/", challenges.Matches.as_view()),
    path("matches/<int:pk>/", matches.MatchDetail.as_view()),
    path("matches/<int:pk>/actions/", matches.MatchActions.as_view()),
    path("matches/<int:pk>/rematch/", challenges.Rematch.as_view()),
    path("matches/<int:pk>/log/", matches.MatchLog.as_view()),
]
