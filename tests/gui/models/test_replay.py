from w2v_gui.models.replay import ReplayModel


def test_position_at_the_end_follows_new_frames():
    replay = ReplayModel()
    replay.set_frame_count(5)
    replay.set_frame_count(8)
    assert replay.frame_index == 7


def test_earlier_position_is_kept_within_the_frame_count():
    replay = ReplayModel()
    replay.set_frame_count(5)
    replay.set_frame_index(3)
    replay.set_frame_count(8)
    assert replay.frame_index == 3
    replay.set_frame_count(2)
    assert replay.frame_index == 1


def test_playback_rewinds_and_stops_at_the_last_frame():
    replay = ReplayModel()
    replay.set_frame_count(3)
    replay.toggle_playback()
    assert replay.frame_index == 0
    replay.advance_frame()
    assert replay.is_playing
    replay.advance_frame()
    assert not replay.is_playing
