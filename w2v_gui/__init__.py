"""The Qt application. All computation is delegated to w2v_engine."""
