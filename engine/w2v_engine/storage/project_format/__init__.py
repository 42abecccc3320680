"""The internals of the .w2v file: its schema, migration, and the reading and writing of its members."""
