"""The menu bar and its shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from w2v_engine.corpus.samples import SAMPLES
from w2v_gui.controllers.context import AppContext
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.i18n.language import LANGUAGE_NAMES
from w2v_gui.models.preferences import read_recent_files
from w2v_gui.style.theme_selector import ThemePreference
from w2v_gui.window.about import AboutDialog
from w2v_gui.window.project_commands import ProjectCommands
from w2v_gui.window.training_commands import TrainingCommands
from w2v_gui.window.workspace import Workspace

_StandardKey = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    def __init__(
        self,
        context: AppContext,
        project_commands: ProjectCommands,
        training_commands: TrainingCommands,
        workspace: Workspace,
    ) -> None:
        super().__init__()
        self._context = context
        self._commands = project_commands
        self._enable_conditions: dict[QAction, Callable[[], bool]] = {}

        file_menu = self.addMenu(self.tr("&File"))
        self._add_open_actions(file_menu)
        workspace.open_menu.addActions(file_menu.actions())
        self._add_save_actions(file_menu)
        self._add_train_menu(training_commands)
        self._add_word_menu(workspace)
        self._add_view_menu(workspace)
        help_menu = self.addMenu(self.tr("&Help"))
        self._add_action(help_menu, self.tr("&Lessons"), project_commands.open_lessons, "F1")
        help_menu.addAction(self.tr("&About"), self._show_about_dialog)

        context.project.open_changed.connect(self._update_enabled_actions)
        context.project.models_changed.connect(self._update_enabled_actions)
        context.project.corpus_changed.connect(self._update_enabled_actions)
        context.training.state_changed.connect(self._update_enabled_actions)
        context.files.busy_changed.connect(self._update_enabled_actions)
        self._update_enabled_actions()

    def _add_open_actions(self, menu: QMenu) -> None:
        self._add_action(menu, self.tr("&Open…"), self._commands.browse_files, _StandardKey.Open)
        self._add_action(menu, self.tr("Open a &folder…"), self._commands.browse_directory)
        sample_menu = menu.addMenu(self.tr("Open a sa&mple"))
        self._recent_menu = menu.addMenu(self.tr("Open &recent"))
        self._recent_menu.aboutToShow.connect(self._populate_recent_menu)
        menu.addSeparator()
        add_menu = menu.addMenu(self.tr("A&dd to this work"))
        self._add_project_action(add_menu, self.tr("A text, vectors or saved runs…"), self._context.dialogs.add_input)
        for name, sample in SAMPLES.items():
            title = translate_message(sample.title)
            add_sample = partial(self._context.files.open_inputs, name, add_to_project=True)
            self._add_action(sample_menu, title, partial(self._commands.open_inputs, name))
            self._add_project_action(add_menu, title, add_sample)

    def _add_save_actions(self, menu: QMenu) -> None:
        project = self._context.project
        menu.addSeparator()
        self._add_project_action(menu, self.tr("&Save"), self._commands.save_project, _StandardKey.Save)
        self._add_project_action(menu, self.tr("Save &as…"), self._commands.save_project_as, "Ctrl+Shift+S")
        self._export_menu = menu.addMenu(self.tr("&Export vectors"))
        self._export_menu.aboutToShow.connect(self._populate_export_menu)
        self._enable_conditions[self._export_menu.menuAction()] = lambda: bool(project.models)
        self._add_action(
            menu, self.tr("Export the me&thod…"), self._commands.export_method, is_enabled=lambda: bool(project.runs)
        )
        menu.addSeparator()
        self._add_project_action(menu, self.tr("&Close"), self._commands.close_project, "Ctrl+W")
        menu.addAction(self.tr("&Quit"), QKeySequence("Ctrl+Q"), self._close_window)

    def _add_train_menu(self, commands: TrainingCommands) -> None:
        project = self._context.project
        training = self._context.training

        def has_active_runs() -> bool:
            return bool(training.active_runs)

        def can_start() -> bool:
            return project.corpus_metadata is not None and not has_active_runs()

        menu = self.addMenu(self.tr("&Train"))
        self._add_action(menu, self.tr("&Train"), commands.start_training, "Ctrl+R", can_start)
        self._add_action(menu, self.tr("&Pause or resume"), training.toggle_pause, "Ctrl+P", has_active_runs)
        self._add_action(menu, self.tr("&Stop"), training.stop, "Ctrl+.", has_active_runs)

    def _add_word_menu(self, workspace: Workspace) -> None:
        move_in_history = self._context.selection.move_in_history
        menu = self.addMenu(self.tr("&Word"))
        self._add_project_action(menu, self.tr("&Find"), workspace.search_box.focus_editor, _StandardKey.Find)
        self._add_project_action(menu, self.tr("&Back"), partial(move_in_history, -1), _StandardKey.Back)
        self._add_project_action(menu, self.tr("F&orward"), partial(move_in_history, 1), _StandardKey.Forward)

    def _add_view_menu(self, workspace: Workspace) -> None:
        menu = self.addMenu(self.tr("&View"))
        for number, (page_name, button) in enumerate(workspace.navigation_bar.buttons.items(), start=1):
            show_page = partial(self._context.navigation.set_page, page_name)
            self._add_project_action(menu, button.text(), show_page, f"Ctrl+{number}")
        menu.addSeparator()

        appearance = self._context.appearance
        system_label = self.tr("As the system")
        theme_labels: dict[str, str] = {
            ThemePreference.SYSTEM: system_label,
            ThemePreference.LIGHT: self.tr("Light"),
            ThemePreference.DARK: self.tr("Dark"),
        }
        theme_menu = menu.addMenu(self.tr("T&heme"))
        _add_choices(theme_menu, theme_labels, appearance.theme_preference, appearance.set_theme_preference)
        language_labels = {"": system_label} | {str(code): name for code, name in LANGUAGE_NAMES.items()}
        language_menu = menu.addMenu("&Language / 语言")  # Not translated, so that it can be found in either language.
        _add_choices(language_menu, language_labels, appearance.language_preference, appearance.set_language_preference)
        for submenu in (theme_menu, language_menu):
            # A quick click can leave the parent menu open, and an open popup defers the rebuild.
            submenu.triggered.connect(menu.close)

    def _add_action(
        self,
        menu: QMenu,
        text: str,
        on_triggered: Callable[[], object],
        shortcut: QKeySequence.StandardKey | str = "",
        is_enabled: Callable[[], bool] = lambda: True,
    ) -> None:
        action = menu.addAction(text, QKeySequence(shortcut), lambda: on_triggered())
        self._enable_conditions[action] = is_enabled

    def _add_project_action(
        self, menu: QMenu, text: str, on_triggered: Callable[[], object], shortcut: QKeySequence.StandardKey | str = ""
    ) -> None:
        """Add an action that is enabled only while a project is open."""
        project = self._context.project
        self._add_action(menu, text, on_triggered, shortcut, lambda: project.is_open)

    def _update_enabled_actions(self) -> None:
        is_reading = self._context.files.is_reading
        for action, is_enabled in self._enable_conditions.items():
            action.setEnabled(is_enabled() and not is_reading)

    def _populate_recent_menu(self) -> None:
        callback_by_text: dict[str, Callable[[], object]] = {}
        for path in map(Path, read_recent_files()):
            callback_by_text[f"{path.name}  ({path.parent})"] = partial(self._commands.open_inputs, str(path))
        self._populate_menu(self._recent_menu, callback_by_text)

    def _populate_export_menu(self) -> None:
        # The callbacks hold indices, because the menu would otherwise keep removed models in memory.
        models = self._context.project.models
        callback_by_text = {f"{model.name}…": partial(self._export_model, index) for index, model in enumerate(models)}
        self._populate_menu(self._export_menu, callback_by_text)

    def _populate_menu(self, menu: QMenu, callback_by_text: Mapping[str, Callable[[], object]]) -> None:
        menu.clear()
        for text, callback in callback_by_text.items():
            action = menu.addAction(text.replace("&", "&&"), callback)
            action.setEnabled(not self._context.files.is_reading)
        if not callback_by_text:
            menu.addAction(self.tr("None yet")).setEnabled(False)

    def _export_model(self, index: int) -> None:
        self._commands.export_vectors(self._context.project.models[index])

    def _show_about_dialog(self) -> None:
        AboutDialog(self.window()).open()

    def _close_window(self) -> None:
        self.window().close()


def _add_choices(
    menu: QMenu, label_by_value: Mapping[str, str], current_value: str, on_selected: Callable[[str], object]
) -> None:
    action_group = QActionGroup(menu)
    for value, label in label_by_value.items():
        action = menu.addAction(label, partial(on_selected, value))
        action.setCheckable(True)
        action.setChecked(value == current_value)
        action_group.addAction(action)
