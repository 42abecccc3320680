"""Numeric comparisons of several models: held-out perplexity, vector quality, speed and the variance between seeds."""
