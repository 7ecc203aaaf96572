from django.urls import path

from bots.hints_api import MatchHint
from bots.puzzles import pages as puzzles
from bots.review.api import MatchReview
from bots.review.page import review_page

pages = [
    path("matches/<int:pk>/review/", review_page, name="review"),
    path("puzzles/", puzzles.next_puzzle, name="puzzles"),
    path("puzzles/<int:pk>/", puzzles.verdict, name="puzzle"),
]
routes = [
    path("matches/<int:pk>/review/", MatchReview.as_view()),
    path("matches/<int:pk>/hint/", MatchHint.as_view()),
]
