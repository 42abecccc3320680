import numpy as np

from support.corpora import COUNTRIES
from w2v_engine.projection.clusters import cluster_words


def test_clusters_group_related_words_and_are_named_after_members(news_run):
    ids = news_run.vectors.ids
    labels, names = cluster_words(news_run.vectors, np.arange(len(ids)))
    assert [labels[ids[name.split(", ")[0]]] for name in names] == list(range(10))
    country_ids = [ids[word] for word in COUNTRIES if word in ids]
    country_counts = np.bincount(labels[country_ids])
    assert np.sort(country_counts)[-2:].sum() >= 0.9 * len(country_ids)  # They may span two adjacent clusters.
