"""`boxcars verify`. It loads neither Django nor the data folder."""
