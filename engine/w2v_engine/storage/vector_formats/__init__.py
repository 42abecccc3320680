"""Import and export of other tools' vector file formats."""
