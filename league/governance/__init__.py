"""Running a league: `configuring` it, and its members' `roles`."""
