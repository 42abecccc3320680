import numpy as np
import pytest

from support.projects import save_models
from w2v_engine.errors import UserError
from w2v_engine.models import ImportedModel
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.exports import export_picture, export_table, export_vectors
from w2v_engine.workflows.projects import InputInfo, InputKind, Project, inspect_inputs, save_project_file, select_model
from w2v_engine.workflows.sources import ProtectedSources


def create_model(name="model"):
    return ImportedModel(name, Vectors.from_matrix(["a", "b", "c"], np.arange(12.0).reshape(3, 4)))


def test_inputs_are_identified_by_content(tmp_path):
    project_path = tmp_path / "project.dat"
    vectors_path = tmp_path / "vectors.txt"
    text_path = tmp_path / "text.txt"
    save_models(project_path, [create_model()])
    export_vectors(vectors_path, create_model(), ProtectedSources())
    text_path.write_text("The cat sat on the mat.")
    assert inspect_inputs([project_path, vectors_path]).kind is InputKind.PROJECT
    assert inspect_inputs([vectors_path]) == InputInfo(InputKind.VECTORS, 3)
    assert inspect_inputs([vectors_path, text_path]).is_text
    assert inspect_inputs(["sample:tutorial"]).is_text


def test_model_is_selected_by_name_ignoring_case():
    models = [create_model("HS"), create_model("NS")]
    assert select_model(models) is models[0]
    assert select_model(models, "ns") is models[1]


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.w2v", lambda path, sources: save_project_file(path, Project([create_model()]), sources)),
        ("a.bin", lambda path, sources: export_vectors(path, create_model(), sources)),
        ("a.csv", lambda path, sources: export_table(path, [["word"]], sources)),
        ("a.png", lambda path, sources: export_picture(path, b"\x89PNG\r\n\x1a\n", sources)),
    ],
)
def test_writer_replaces_its_earlier_output_unless_that_is_a_source(tmp_path, name, write):
    path = tmp_path / name
    write(path, ProtectedSources())
    write(path, ProtectedSources())
    with pytest.raises(UserError, match="also the input"):
        write(path, ProtectedSources(paths=[path]))
