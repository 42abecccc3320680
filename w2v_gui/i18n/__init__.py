"""The interface language and localized formatting."""
