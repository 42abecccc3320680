"""The word2vec engine: corpus reading, training, queries and storage. It never imports Qt."""
