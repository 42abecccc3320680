"""Counts signal connections, to detect those that outlive a view."""

from collections import Counter

from PySide6.QtCore import SIGNAL, QEvent, QMetaMethod, QObject
from PySide6.QtWidgets import QApplication, QWidget


def count_connections(context):
    """Return the receiver count of each signal of all models and controllers, including those of page states."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    counts = Counter()
    for source in _find_signal_sources(context):
        meta_object = source.metaObject()
        for method in map(meta_object.method, range(QObject.staticMetaObject.methodCount(), meta_object.methodCount())):
            if method.methodType() == QMetaMethod.MethodType.Signal:
                signature = method.methodSignature().toStdString()
                counts[type(source).__name__, signature] += source.receivers(SIGNAL(signature))
    return dict(counts)


def _find_signal_sources(context):
    """Return the app's QObjects that are reachable from `context` without passing through a widget."""
    visited_by_id = {}
    pending = [context]
    while pending:
        item = pending.pop()
        if isinstance(item, dict):
            pending.extend(item.values())
        elif _is_app_state(item) and id(item) not in visited_by_id:
            visited_by_id[id(item)] = item
            pending.append(getattr(item, "__dict__", None))
    return [item for item in visited_by_id.values() if isinstance(item, QObject)]


def _is_app_state(item):
    return type(item).__module__.startswith("w2v_gui.") and not isinstance(item, QWidget)
