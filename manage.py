#!/usr/bin/env python
"""The same as the `boxcars` command."""

from boxcars.cli import main

if __name__ == "__main__":
    main()
