"""What any Django site might need. It knows nothing of games or leagues."""
