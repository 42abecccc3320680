"""Two-dimensional projections, clustering and alignment of vectors."""
