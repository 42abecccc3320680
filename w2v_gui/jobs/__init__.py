"""Background jobs on Python threads. Workers never touch Qt; results are delivered on the GUI thread."""
