"""The Train page: loss, Huffman tree, map and neighbours."""
