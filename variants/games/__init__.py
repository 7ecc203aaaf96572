"""The ten games of the league, one plugin each."""
