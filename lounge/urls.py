from django.urls import path

from lounge import api
from lounge.pages import table

pages = [
    path("lounge/tables/<int:pk>/", table.table_page, name="table"),
]
routes = [
    path("lounge/games/", api.Games.as_view()),
    path("lounge/tables/", api.Tables.as_view()),
    path("lounge/tables/<int:pk>/", api.TableDetail.as_view()),
    path("lounge/tables/<int:pk>/actions/", api.TableActions.as_view()),
    path("lounge/tables/<int:pk>/log/", api.TableLog.as_view()),
    path("lounge/tables/<int:pk>/export.json", api.TableRecord.as_view(), name="table-json"),
]
