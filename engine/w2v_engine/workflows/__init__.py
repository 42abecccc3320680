"""One typed function for each use case, shared by the command line, the Python API and the GUI."""
