"""The Numba training kernel. The entry point is `loop.train_chunks`."""
