"""N-gram language models, and the neural language model that word2vec simplifies."""
