"""What any live game needs: numbered actions, checkable dice, outages and sockets. Knows no backgammon."""
