"""Widgets that render the chart and table specs of the engine."""
