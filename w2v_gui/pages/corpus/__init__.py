"""The Corpus page: reading options, and the tokens and word counts that they produce."""
