"""Mazes, steps and the small data structures that every algorithm shares."""
