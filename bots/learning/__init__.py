"""One learner for every variant. It knows the plugin interface and NumPy, but no Django."""
