"""What results add up to: points, ratings, standings and seasons."""
