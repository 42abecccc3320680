"""Themes, style sheet roles, fonts and icons."""
