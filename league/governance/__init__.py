"""Running a league: `configuring` and `furnishing` it, its members' `roles`, and `correcting` a roster."""
