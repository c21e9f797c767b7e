"""Painting a maze: the one painter behind the screen, the printer and every export."""
