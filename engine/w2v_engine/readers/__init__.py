"""Decoding of input files into streams, text and table rows. Independent of tokenization."""
