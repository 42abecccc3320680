"""Application state as QObjects with read-only properties and specific signals. GUI thread only."""
