"""Vector files that other tools wrote."""

# Names in gensim's test data, with the arguments that `load_word2vec_format` needs for each.
GENSIM_FILES = [
    ("word2vec_pre_kv_c", {}),
    ("euclidean_vectors.bin", {"binary": True}),
    ("test_glove.txt", {"no_header": True}),
    ("lee_fasttext.vec", {}),
    ("pang_lee_polarity_fasttext.vec", {"encoding": "cp1252"}),
]
