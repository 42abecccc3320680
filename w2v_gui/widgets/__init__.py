"""Generic controls and plots that do not depend on word2vec. Use them on the GUI thread unless stated otherwise."""
