import csv
import random

import pytest

from support.projects import save_models
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.models import Run

RIVER_WORDS = ["river", "water", "fish", "boat", "shore", "mud"]
MONEY_WORDS = ["money", "loan", "debt", "coin", "cash", "tax"]


@pytest.fixture(scope="session")
def source_rows():
    """(year, party, text). "bank" occurs among river words before 1950, and among money words since."""
    rng = random.Random(0)
    rows = []
    for year in range(1920, 1980):
        sentences = [rng.choices(words, k=8) for words in [RIVER_WORDS, MONEY_WORDS] * 4]
        for _ in range(2):
            context = rng.choices(RIVER_WORDS if year < 1950 else MONEY_WORDS, k=6)
            sentences.append([*context[:3], "bank", *context[3:]])
        text = " ".join(" ".join(words).capitalize() + "." for words in sentences)
        rows.append((year, ["Whig", "Tory"][year % 2], text))
    return [*rows, (1980, "Whig", "")]


@pytest.fixture(scope="session")
def project_path(source_rows, tmp_path_factory):
    directory = tmp_path_factory.mktemp("analyse")
    with (directory / "texts.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("year", "party", "text"), *source_rows])
    corpus = read_corpus(directory / "texts.csv")
    run = Run.create_untrained(corpus, dim=8, epochs=10, sample=0).train(corpus, 1)
    save_models(directory / "project.w2v", [run])
    return directory / "project.w2v"


@pytest.fixture
def page(driver, project_path):
    driver.open_project(project_path)
    driver.context.selection.select("bank")
    return driver.show_page("analyse")
