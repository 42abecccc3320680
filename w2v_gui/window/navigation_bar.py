"""The buttons at the left edge that switch between pages."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QToolButton

from w2v_gui.models.navigation import NavigationModel, PageName
from w2v_gui.style.fonts import create_font
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.layouts import STRETCH, create_column


class NavigationBar(QFrame):
    def __init__(self, navigation: NavigationModel) -> None:
        super().__init__()
        set_style_role(self, StyleRole.NAVIGATION_BAR)
        self._navigation = navigation
        self.buttons = {
            PageName.CORPUS: _create_page_button(self.tr("Corpus"), "text-box-outline"),
            PageName.TRAIN: _create_page_button(self.tr("Train"), "chart-bell-curve-cumulative"),
            PageName.COMPARE: _create_page_button(self.tr("Compare"), "scale-balance"),
            PageName.EXPLORE: _create_page_button(self.tr("Explore"), "compass-outline"),
            PageName.ANALYSE: _create_page_button(self.tr("Analyse"), "chart-timeline-variant"),
            PageName.LEARN: _create_page_button(self.tr("Learn"), "school-outline"),
        }
        button_group = QButtonGroup(self)
        for index, button in enumerate(self.buttons.values()):
            button_group.addButton(button, index)
        create_column(*self.buttons.values(), STRETCH, margins=(3, 8, 4, 8), spacing=4, parent=self)
        self._check_current_page()
        button_group.idToggled.connect(self._select_page)
        navigation.page_changed.connect(self._check_current_page)

    def _select_page(self, index: int, is_checked: bool) -> None:
        if is_checked:
            self._navigation.set_page(list(self.buttons)[index])

    def _check_current_page(self) -> None:
        self.buttons[self._navigation.page].setChecked(True)


def _create_page_button(title: str, icon_name: str) -> QToolButton:
    button = QToolButton()
    button.setText(title)
    button.setIcon(get_icon(icon_name))
    button.setIconSize(QSize(22, 22))
    button.setFont(create_font(11))
    button.setFixedSize(58, 52)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    button.setCheckable(True)
    return button
