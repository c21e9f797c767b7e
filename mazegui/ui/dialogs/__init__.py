"""Dialogs. They gather choices and leave the work to their callers."""
