"""What players do among themselves: `challenges`, and talk in `rooms`."""
