"""Visits and uses every page, section and lesson of the window, for tests and screenshots."""

from support.app_context import TRAINING_TIMEOUT_SECONDS
from support.qt import click, press_key, type_text, wait_until
from support.window_driver import Key
from w2v_gui.models.analysis import AnalysisTab, ConcordanceTarget, DocumentTarget
from w2v_gui.models.exploration import ExploreTab, MapMode
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.learn.huffman_demo import HuffmanDemoView
from w2v_gui.pages.learn.network import NetworkView
from w2v_gui.pages.learn.step_controls import StepControls


class PageTour:
    """A page without a method of its own here is visited as it first appears."""

    def __init__(self, driver, sample_name, word, query_text):
        self._driver = driver
        self._sample_name = sample_name
        self._word = word
        self._query_text = query_text
        self._has_trained_pair = False

    def iterate_stops(self):
        """Start on the welcome page, and yield the name of each stop once its views are up to date."""
        self._driver.wait_until_idle()
        yield "welcome"
        self._driver.open_sample(self._sample_name)
        self._driver.finish_training()
        yield from self.iterate_page_stops()

    def iterate_page_stops(self):
        """Yield the stops after the welcome page. A repeated call does not train the models again."""
        visitor_by_page = {
            PageName.COMPARE: self._visit_compare_page,
            PageName.EXPLORE: self._visit_explore_page,
            PageName.ANALYSE: self._visit_analyse_page,
            PageName.LEARN: self._visit_learn_page,
        }
        for page_name in dict.fromkeys([PageName.TRAIN, *PageName]):
            page = self._driver.show_page(page_name)
            visit_page = visitor_by_page.get(page_name)
            stop_names = visit_page(page) if visit_page else [page_name.value]
            for stop_name in stop_names:
                self._driver.wait_until_idle()
                yield stop_name

    def _visit_compare_page(self, page):
        if not self._has_trained_pair:
            self._has_trained_pair = True
            previous_runs = self._driver.project.visible_runs
            click(page.verdict_view.train_pair_button)
            wait_until(lambda: self._driver.project.visible_runs != previous_runs)
        wait_until(lambda: page.state.controller.is_up_to_date, TRAINING_TIMEOUT_SECONDS)
        for section, button in page.section_control.buttons.items():
            click(button)
            yield f"compare-{section}"

    def _visit_explore_page(self, page):
        tab_buttons = page.tab_control.buttons
        click(tab_buttons[ExploreTab.QUERY])
        type_text(page.query_edit, self._query_text)
        yield "explore"
        type_text(page.query_edit, self._word)
        click(page.map_mode_control.buttons[MapMode.REPLAY])
        yield "explore-replay"
        for map_mode in (MapMode.NETWORK, MapMode.MATRIX):
            click(page.map_mode_control.buttons[map_mode])
            yield f"explore-{map_mode}"
        click(page.map_mode_control.buttons[MapMode.CURRENT])
        for tab, button in tab_buttons.items():
            click(button)
            if tab == ExploreTab.WORD_LISTS:
                self._driver.wait_until_idle()
                type_text(page.word_list_view.word_edit, self._word)
            yield f"explore-{tab}"

    def _visit_analyse_page(self, page):
        for tab, button in page.tab_control.buttons.items():
            click(button)
            if tab == AnalysisTab.DOCUMENT_SCORES:
                type_text(page.document_scores_bar.words_edit, self._word)
            elif tab == AnalysisTab.WORD_SCORES:
                page.state.analysis.open_concordance(ConcordanceTarget(self._word))
                page.state.analysis.open_document(DocumentTarget(0, (), 0))
            yield f"analyse-{tab}"

    def _visit_learn_page(self, page):
        press_key(page.lesson_view.combo_box, Key.Key_Home)
        for lesson in page.state.lessons.lessons:
            self._driver.wait_until_idle()
            self._use_lesson(lesson.name, page.current_section)
            yield f"learn-{lesson.name}"
            if page.lesson_view.next_button.isEnabled():
                click(page.lesson_view.next_button)

    def _use_lesson(self, lesson_name, section):
        match lesson_name:
            case "network":
                view = section.findChild(NetworkView)
                if not view.open_button.isEnabled():
                    click(view.train_button)
                    wait_until(view.open_button.isEnabled, TRAINING_TIMEOUT_SECONDS)
            case "huffman":
                _click_while_enabled(section.findChild(HuffmanDemoView).forward_button, max_click_count=5)
            case "hs":
                _click_while_enabled(section.findChild(StepControls).forward_button, max_click_count=3)


def _click_while_enabled(button, max_click_count):
    for _ in range(max_click_count):
        if button.isEnabled():
            click(button)
