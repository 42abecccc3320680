from support.qt import wait_until


def test_picture_format_matches_its_suffix(driver, project_path, tmp_path):
    driver.wait_until_idle()
    view = driver.page.neighbours_view
    driver.export_panel(view, "Save the picture…")
    driver.enter_file_path(tmp_path / "picture.jpg")
    wait_until(lambda: ".png .svg .pdf" in driver.banner_text)
    assert not (tmp_path / "picture.jpg").exists()

    pdf_path = tmp_path / "picture.pdf"
    driver.export_panel(view, "Save the picture…", pdf_path)
    pdf_bytes = pdf_path.read_bytes()
    assert pdf_bytes.startswith(b"%PDF-")
    assert b"/FontFile" in pdf_bytes  # The words are text, not pixels.

    first_inode = pdf_path.stat().st_ino
    driver.export_panel(view, "Save the picture…")
    driver.enter_existing_file_path(pdf_path)
    wait_until(lambda: pdf_path.stat().st_ino != first_inode)
