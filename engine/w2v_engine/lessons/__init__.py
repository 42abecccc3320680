"""The computations behind the lessons: a simulated training step and small experiments."""
