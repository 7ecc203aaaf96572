"""Running a league: `configuring` it, its members' `roles`, and `correcting` what a roster said of them."""
