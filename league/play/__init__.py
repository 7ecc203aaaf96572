"""What players do among themselves: `challenges` and `offers`, seeing who is `here`, and talk in `rooms`."""
