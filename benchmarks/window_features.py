"""Time each feature in the real window, and print a `WindowProfile` as JSON. features.py runs this script."""

import json
import statistics
import threading
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click
import numpy as np
from PySide6.QtCore import QTimer

from measurement import measure_seconds, train_default_run
from w2v_engine.projection.coloring import ColoringMode
from w2v_engine.projection.options import ProjectionMethod
from w2v_engine.queries.word_lists import WordList
from w2v_engine.word2vec.settings import Objective
from w2v_engine.workflows.exports import export_vectors
from w2v_engine.workflows.projects import InputKind, inspect_inputs
from w2v_gui.models.exploration import ExploreTab, MapMode
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.compare.state import CompareState
from window_profiler import WindowProfiler, run_in_window, wait_until

REPEAT_COUNT = 3
TRAINER_THREAD_NAME = "trainer"


class FeatureBenchmark:
    def __init__(self, profiler: WindowProfiler, word: str, other_word: str, output_directory: Path) -> None:
        self._profiler = profiler
        self._measure_action = profiler.measure_action
        self._context = profiler.context
        self._word = word
        self._other_word = other_word
        self._output_directory = output_directory

    def measure_text(self, input_name: str) -> None:
        context = self._context
        self._measure_action("read", partial(context.files.open_inputs, input_name), lambda: context.project.corpus)
        self._measure_pause_and_resume()
        self._measure_training_overhead()
        self._measure_compare_page()
        self._measure_files()
        self._measure_train_page()
        self._measure_explore_page()
        self._measure_learn_page()

    def measure_vectors(self, input_name: str) -> None:
        files = self._context.files
        files.word_limit_needed.disconnect()
        files.word_limit_needed.connect(lambda file_name, word_count, proceed: proceed(None))
        self._measure_action("import", partial(files.open_inputs, input_name), lambda: self._context.project.models)
        self._measure_explore_page()

    def _measure_pause_and_resume(self) -> None:
        project = self._context.project
        training = self._context.training
        self._context.settings.set_watch_mode(True)  # Otherwise a small corpus finishes before the pause.
        wait_until(lambda: project.runs and project.runs[0].history.fraction_done > 0.1)
        self._measure_action("pause", training.toggle_pause, lambda: not has_training_threads())
        self._context.settings.set_watch_mode(False)
        run = project.runs[0]
        paused_revision = run.revision
        self._measure_action("resume", training.toggle_pause, lambda: run.revision > paused_revision)
        self._profiler.measure_wait("train both", lambda: training.is_idle)

    def _measure_training_overhead(self) -> None:
        for name, objectives, measure_ratio in (
            ("window ÷ headless", [Objective.NS], self._measure_speed_ratio_to_headless),
            ("scored live ÷ unscored", [Objective.HS, Objective.NS], self._measure_speed_ratio_to_unscored),
        ):
            self._context.settings.set_objectives(objectives)
            self._profiler.profile.speed_ratios[name] = statistics.median(measure_ratio() for _ in range(REPEAT_COUNT))

    def _measure_speed_ratio_to_headless(self) -> float:
        context = self._context
        self._profiler.measure_wait("finish pending jobs")
        context.timer.stop()
        headless_seconds = measure_seconds(train_default_run, context.project.corpus)
        context.timer.start()
        return headless_seconds / self._measure_new_training("train", PageName.TRAIN, context.training.start_runs)

    def _measure_speed_ratio_to_unscored(self) -> float:
        train_pair = self._context.get_page_state(CompareState).controller.train_pair
        unscored_seconds = self._measure_new_training("train both", PageName.CORPUS, self._context.training.start_runs)
        scored_seconds = self._measure_new_training("train both with live perplexity", PageName.COMPARE, train_pair)
        return unscored_seconds / scored_seconds

    def _measure_new_training(self, name: str, page_name: PageName, start_training: Callable[[], object]) -> float:
        project = self._context.project
        for model in project.models:
            # Qt runs deferred deletions only in the event loop that requested them.
            QTimer.singleShot(0, partial(project.remove_model, model))
        self._profiler.measure_navigation(page_name)
        return self._measure_action(name, start_training, lambda: self._context.training.is_idle)

    def _measure_compare_page(self) -> None:
        page = self._profiler.window.workspace.pages[PageName.COMPARE]
        controller = page.state.controller
        controller.replicates.cancel_requests()
        self._profiler.measure_wait("final comparison", lambda: controller.is_up_to_date)
        for section, button in page.section_control.buttons.items():
            self._measure_action(f"compare: {section}", button.click)

    def _measure_files(self) -> None:
        context = self._context
        self._profiler.measure_navigation(PageName.TRAIN)
        run = context.project.runs[0]
        project_path = self._output_directory / "window.w2v"

        def is_finished() -> bool:
            return not context.files.is_busy

        self._measure_action("save both", partial(context.saving.save_project, project_path), is_finished)
        for suffix in (".bin", ".txt"):
            export_file = partial(
                context.saving.export_file,
                self._output_directory / f"window{suffix}",
                lambda path, sources, progress: export_vectors(path, run, sources, progress),
            )
            self._measure_action(f"export {suffix}", export_file, is_finished)
        self._measure_action("open both", partial(context.files.open_inputs, str(project_path)), is_finished)
        self._profiler.measure_wait("first views")

    def _measure_train_page(self) -> None:
        page = self._profiler.window.workspace.pages[PageName.TRAIN]
        title_label = page.neighbours_view.title_label
        select_word = partial(self._context.selection.select, self._word)
        self._measure_action("neighbours", select_word, lambda: self._word in title_label.text())
        self._profiler.measure_frame("live map", page.map_view.scatter_plot)
        tree_canvas = page.tree_view.renderer
        self._profiler.measure_frame("tree", tree_canvas)
        for _ in range(30):
            tree_canvas.expand_level()
        for zoom in (0.2, 0.45):
            tree_canvas.zoom_view(tree_canvas.rect().center().toPointF(), zoom / tree_canvas.zoom)
            self._profiler.measure_frame(f"expanded tree at zoom {zoom}", tree_canvas)

    def _measure_explore_page(self) -> None:
        measure_action = self._measure_action
        select_query = self._context.selection.select
        word_pair = (self._word, self._other_word)
        page = self._profiler.measure_navigation(PageName.EXPLORE, "t-SNE of 2,000")
        projection = page.state.projection
        exploration = page.state.exploration
        measure_action("PCA of all", partial(projection.set_method, ProjectionMethod.PCA))
        self._profiler.measure_frame("map of all words", page.map_view.plot)
        for mode in (ColoringMode.FREQUENCY, ColoringMode.WORD_LIST, ColoringMode.CLUSTER):
            measure_action(f"color by {mode}", partial(projection.set_coloring_mode, mode))

        queries = {
            "sum": " - ".join(word_pair),
            "unknown word": "qqq",
            "word": self._other_word,
            "pair": ", ".join(word_pair),
        }
        for name, query_text in queries.items():
            measure_action(f"query: {name}", partial(select_query, query_text))
        measure_action("shared contexts", partial(exploration.set_tab, ExploreTab.CONCORDANCE))
        measure_action("concordance", partial(select_query, self._word))
        measure_action("replay", partial(exploration.set_map_mode, MapMode.REPLAY))

        exploration.set_map_mode(MapMode.CURRENT)
        exploration.set_tab(ExploreTab.WORD_LISTS)
        measure_action("suggestions", partial(self._context.word_lists.add_lists, [WordList("list", word_pair)]))
        projection.set_axes_draft(" ".join(word_pair))
        projection.apply_axes_draft()
        measure_action("word axes", partial(projection.set_method, ProjectionMethod.AXES))
        point_indices = np.arange(0, len(page.map_view.scene.word_ids), 2)
        measure_action("lasso", partial(page.map_view.plot.lasso_selected.emit, point_indices))
        measure_action("align", partial(exploration.set_tab, ExploreTab.ALIGNMENT))

    def _measure_learn_page(self) -> None:
        state = self._profiler.measure_navigation(PageName.LEARN).state
        inspector = state.step_inspector
        for index, lesson in enumerate(state.lessons.lessons):
            self._measure_action(f"lesson: {lesson.name}", partial(state.lessons.set_index, index))
            if lesson.name == "network":
                self._measure_action("neural model", state.language_models.toggle_training)
            elif lesson.name == "ns":
                self._measure_action("inspect a run", partial(inspector.select_run, self._context.project.runs[0]))
                self._measure_action("inspect a step", partial(inspector.model.move_by_stages, 3))


def has_training_threads() -> bool:
    return any(thread.name == TRAINER_THREAD_NAME for thread in threading.enumerate())


@click.command(help=__doc__)
@click.argument("input_name")
@click.argument("word")
@click.argument("other_word")
@click.argument("output_directory", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(input_name: str, word: str, other_word: str, output_directory: Path) -> None:
    def measure_features(profiler: WindowProfiler) -> None:
        benchmark = FeatureBenchmark(profiler, word, other_word, output_directory)
        if inspect_inputs([input_name]).kind is InputKind.VECTORS:
            benchmark.measure_vectors(input_name)
        else:
            benchmark.measure_text(input_name)
        print(json.dumps(asdict(profiler.profile)))

    run_in_window(measure_features)


if __name__ == "__main__":
    main()
