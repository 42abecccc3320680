import threading

from support.polling import wait_until
from w2v_engine.training.snapshot_lock import SnapshotLock


def test_rollback_waits_for_an_active_reader():
    lock = SnapshotLock()
    events = []

    def roll_back():
        with lock.hold_for_rollback():
            events.append("rollback")

    thread = threading.Thread(target=roll_back)
    with lock.hold_snapshot():
        thread.start()
        wait_until(lambda: lock._needs_rollback or events)
        events.append("save")
    thread.join()
    assert events == ["save", "rollback"]
