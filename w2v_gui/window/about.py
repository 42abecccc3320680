"""The About dialog."""

from importlib import metadata

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from w2v_engine.corpus.samples import SAMPLES
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.style.icons import load_app_icon

_LIBRARY_NAMES = (
    "Qt (PySide6), pyqtgraph, NumPy, SciPy, Numba, openTSNE, jieba, rjieba, OpenCC, regex, cChardet, "
    "RapidFuzz, ziamath, Matplotlib, openpyxl, selectolax, pypdfium2, striprtf, pysubs2, "
    "QtAwesome, Material Design Icons, Noto Sans CJK, STIX Two"
)


class AboutDialog(QMessageBox):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("About Word2Vec Explorer"))
        self.setIconPixmap(load_app_icon().pixmap(64, 64))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(f"Word2Vec Explorer {metadata.version('w2v-explorer')}")
        algorithm_credits = self.tr(
            "Word2vec is by Mikolov and others (2013), and the neural language model by Bengio and others (2003)."
        )
        sample_credits = "\n".join(
            f"{translate_message(sample.title)}: {translate_message(sample.credit)}" for sample in SAMPLES.values()
        )
        library_credits = self.tr("Built with: {0}").format(_LIBRARY_NAMES)
        self.setInformativeText(f"{algorithm_credits}\n\n{sample_credits}\n\n{library_credits}")
