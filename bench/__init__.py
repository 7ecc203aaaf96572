"""Measurements. docs/measurements.md gives the method and the figures."""
