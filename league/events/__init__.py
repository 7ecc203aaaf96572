"""An event from calendar to champion: `scheduling`, `entries`, `lifecycle`, `settle` and `rulings`."""
