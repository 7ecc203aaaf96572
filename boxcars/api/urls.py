from django.urls import path
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiJsonRenderer2, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from bots.hints_api import MatchHint
from bots.review.api import MatchReview
from league.api import accounts, challenges, events, house, leagues, mat, members, rulings, standings
from league.api.house_training import HouseTraining
from league.api.json_record import EventRecord
from lounge import urls as lounge
from matches import api as matches
from matches.records.api import MatchPosition, MatchRecord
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
    path("me/export/", accounts.Export.as_view()),
    path("me/delete/", accounts.Delete.as_view()),
    path("players/<str:username>/password-reset/", accounts.PasswordReset.as_view()),
    path("bots/", accounts.Bots.as_view()),
    path("variants/", VariantList.as_view()),
    path("leagues/", leagues.Leagues.as_view()),
    path("leagues/<slug:slug>/", leagues.LeagueDetail.as_view()),
    path("leagues/<slug:slug>/members/", members.Members.as_view()),
    path("leagues/<slug:slug>/members/<str:username>/role/", members.MemberRole.as_view()),
    path("leagues/<slug:slug>/members/<str:username>/ratings/", members.RatingHistory.as_view()),
    path("leagues/<slug:slug>/members/import/", members.Import.as_view()),
    path("leagues/<slug:slug>/members/<str:username>/", members.MemberDetail.as_view()),
    path("leagues/<slug:slug>/invitation/", members.Invitation.as_view()),
    path("invitations/<slug:key>/accept/", members.AcceptInvitation.as_view()),
    path("leagues/<slug:slug>/log/", leagues.Log.as_view()),
    path("leagues/<slug:slug>/results/", standings.Results.as_view(), name="api-results"),
    path("leagues/<slug:slug>/seasons/<slug:season>/close/", leagues.CloseSeason.as_view()),
    path("leagues/<slug:slug>/seasons/<slug:season>/", leagues.SeasonDetail.as_view()),
    path("leagues/<slug:slug>/seasons/", leagues.Seasons.as_view()),
    path("leagues/<slug:slug>/standings/", standings.Standings.as_view(), name="api-standings"),
    path("leagues/<slug:slug>/variants/", house.HouseVariants.as_view()),
    path("leagues/<slug:slug>/variants/preview/", house.Preview.as_view()),
    path("leagues/<slug:slug>/variants/<slug:variant>/", house.HouseVariantDetail.as_view()),
    path("leagues/<slug:slug>/variants/<slug:variant>/training/", HouseTraining.as_view()),
    path("leagues/<slug:slug>/events/", events.Events.as_view()),
    path("events/<int:pk>/", events.EventDetail.as_view()),
    path("events/<int:pk>/export.json", EventRecord.as_view(), name="event-json"),
    path("events/<int:pk>/entries/", events.Entries.as_view()),
    path("events/<int:pk>/entries/<str:username>/", events.EntryDetail.as_view()),
    path("events/<int:pk>/check-in/", events.CheckIn.as_view()),
    path("events/<int:pk>/copy/", events.Copy.as_view()),
    path("events/<int:pk>/series/", events.EventSeries.as_view()),
    path("events/<int:pk>/rulings/", rulings.Rulings.as_view()),
    path("events/<int:pk>/slots/<int:slot_id>/attachment/", mat.SlotAttachment.as_view()),
    path(
        "events/<int:pk>/slots/<int:slot_id>/attachment.mat",
        mat.AttachedMat.as_view(),
        name="api-attached-mat",
    ),
    path("events/<int:pk>/export.zip", mat.EventZip.as_view(), name="api-event-zip"),
    path("events/<int:pk>/start/", events.Start.as_view()),
    path("events/<int:pk>/cancel/", events.Cancel.as_view()),
    path("events/<int:pk>/bracket/", events.EventBracket.as_view()),
    path("matches/", challenges.Matches.as_view()),
    path("matches/<int:pk>/", matches.MatchDetail.as_view()),
    path("matches/<int:pk>/export.mat", mat.MatchMat.as_view(), name="api-match-mat"),
    path("matches/<int:pk>/export.json", MatchRecord.as_view(), name="match-json"),
    path("matches/<int:pk>/position/", MatchPosition.as_view()),
    path("matches/<int:pk>/actions/", matches.MatchActions.as_view()),
    path("matches/<int:pk>/rematch/", challenges.Rematch.as_view()),
    path("matches/<int:pk>/log/", matches.MatchLog.as_view()),
    path("matches/<int:pk>/review/", MatchReview.as_view()),
    path("matches/<int:pk>/hint/", MatchHint.as_view()),
    *lounge.routes,
]
