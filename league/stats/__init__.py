"""Figures that are worked out for a page, and never stored."""
