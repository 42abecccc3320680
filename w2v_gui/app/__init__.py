"""The `w2v-gui` command. The window's modules are imported only after the display check has passed."""

import gc
import sys

import click

from w2v_gui.app.display import require_display


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.version_option(package_name="w2v-explorer")
def main(files: tuple[str, ...]) -> None:
    """Open the Word2Vec Explorer window. FILE is a text, a folder, a .w2v file or sample:NAME."""
    require_display(files)
    gc.disable()  # This speeds up the imports. `run_application` collects garbage from a timer.
    from w2v_gui.app.process import run_application

    sys.exit(run_application(files))
