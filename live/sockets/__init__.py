"""Base classes of sockets. Each adds one thing to the one above it.

RelaySocket: passes broadcasts on
    ActionSocket: answers actions
        ChatSocket: a chat room
        NumberedSocket: heartbeats that show a missed broadcast
            PresenceSocket: who is at the board
"""
