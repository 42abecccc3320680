"""Queries on vectors and corpora: nearest neighbours, concordances, cloze tests and word lists."""
