"""The trainer, its schedule and history, the compiled kernel and the NumPy reference."""
