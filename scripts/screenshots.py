"""Take the manual's screenshots. Run it under: xvfb-run -s "-screen 0 1600x1000x24"

With --output-directory, save every page and lesson there instead.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

PROJECT_DIRECTORY = Path(__file__).parents[1]
sys.path.insert(0, str(PROJECT_DIRECTORY / "tests"))

from support.page_tour import PageTour  # noqa: E402
from support.qt import wait_until  # noqa: E402
from support.window_driver import WindowDriver, run_app_with_script  # noqa: E402
from w2v_gui.widgets.animation import AnimatedWidget  # noqa: E402
from w2v_gui.widgets.scatter_plot import ScatterPlot  # noqa: E402


class ScreenshotSet(NamedTuple):
    theme: str
    language: str
    stop_names: tuple[str, ...] = ()  # in tour order; empty means all


MANUAL_SETS = (
    ScreenshotSet("light", "en", ("train", "corpus", "compare-prediction", "explore", "learn-hs")),
    ScreenshotSet("dark", "zh", ("train",)),
)


def has_running_animation(driver: WindowDriver) -> bool:
    widgets = [*driver.window.findChildren(AnimatedWidget), *driver.window.findChildren(ScatterPlot)]
    return any(widget.isVisible() and widget.is_animating for widget in widgets)


def save_screenshots(output_directory: Path, screenshot_sets: tuple[ScreenshotSet, ...], driver: WindowDriver) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    for theme, language, stop_names in screenshot_sets:
        driver.set_theme(theme)
        driver.set_language(language)
        for stop_name in PageTour(driver, "news", "法国", "巴黎 - 法国 + 英国").iterate_stops():
            if stop_name in stop_names or not stop_names:
                wait_until(lambda: not has_running_animation(driver))
                driver.window.grab().save(str(output_directory / f"{stop_name}-{language}.png"))
            if stop_names and stop_name == stop_names[-1]:
                break
        driver.project.replace()
    driver.window.close()


@click.command(help=__doc__)
@click.option("--output-directory", type=click.Path(file_okay=False, path_type=Path))
@click.option("--theme", type=click.Choice(["light", "dark"]), default="light", help="For --output-directory.")
@click.option("--language", type=click.Choice(["en", "zh"]), default="en", help="For --output-directory.")
def main(output_directory: Path | None, theme: str, language: str) -> None:
    if output_directory:
        script = partial(save_screenshots, output_directory, (ScreenshotSet(theme, language),))
    else:
        script = partial(save_screenshots, PROJECT_DIRECTORY / "docs/images", MANUAL_SETS)
    with tempfile.TemporaryDirectory() as home_directory:
        os.environ["W2V_HOME"] = home_directory
        run_app_with_script(script)


if __name__ == "__main__":
    main()
