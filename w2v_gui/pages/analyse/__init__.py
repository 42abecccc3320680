"""The Analyse page and its views."""
