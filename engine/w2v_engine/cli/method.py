"""w2v method"""

from pathlib import Path

import click

from w2v_engine.cli.model_input import ModelInput
from w2v_engine.cli.options import PATH_TYPE, json_option
from w2v_engine.cli.output import print_json


@click.command("method")
@click.argument("project_path", metavar="MODEL", type=PATH_TYPE)
@click.option("-o", "--output", "output_path", type=PATH_TYPE, help="Save it as .html, .md or .txt.")
@click.option("--run", "run_name", metavar="NAME", help="Only this run, in a file that holds several.")
@json_option
def run_method(project_path: Path, output_path: Path | None, run_name: str | None, as_json: bool) -> None:
    """Describe how a model was made: a paragraph, tables, and the commands that repeat it."""
    from w2v_engine.workflows.method import describe_method, export_method
    from w2v_engine.workflows.projects import select_model
    from w2v_engine.workflows.sources import ProtectedSources

    models = ModelInput(project_path).open_project().models
    result = describe_method([select_model(models, run_name)] if run_name else models)
    if output_path is not None:
        export_method(output_path, result, ProtectedSources(models, project_path=project_path, paths=[project_path]))
    if as_json:
        print_json(result.to_dict())
    elif output_path is not None:
        click.echo(f"Saved {output_path}")
    else:
        click.echo(result, nl=False)
