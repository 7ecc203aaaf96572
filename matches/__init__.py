"""One backgammon match: its log, its clock and its board page."""
