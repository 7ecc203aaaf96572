from django.urls import path

from bots.hints_api import MatchHint
from bots.review.api import MatchReview
from bots.review.page import review_page

pages = [path("matches/<int:pk>/review/", review_page, name="review")]
routes = [
    path("matches/<int:pk>/review/", MatchReview.as_view()),
    path("matches/<int:pk>/hint/", MatchHint.as_view()),
]
