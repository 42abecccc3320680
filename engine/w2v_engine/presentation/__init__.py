"""Conversion of numeric results into sentences, table and chart specs, plots and reports."""
