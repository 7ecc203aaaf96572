"""The throw-away league of `boxcars serve --demo`. Nothing else loads this package."""
