"""The parts of a word2vec model: settings, weights, vectors, Huffman tree and sampling tables."""
