from support.planted_terms import PLANTED_NAMES, generate_text_with_names
from support.qt import click, get_visible_text, press_key, wait_until
from support.window_driver import Key


def test_terms_are_recommended_and_then_accepted_or_rejected(driver, create_corpus):
    text = generate_text_with_names()
    first_name, second_name, third_name = PLANTED_NAMES
    reading_model = driver.context.reading.model
    driver.project.replace(corpus=create_corpus(text))
    driver.wait_until_idle()
    assert first_name in driver.banner_text

    view = driver.show_page("corpus").terms_view
    assert [(row[0], row[2]) for row in view.table.rows] == [(name, text.count(name)) for name in PLANTED_NAMES]
    press_key(view.table, Key.Key_Down)
    press_key(view.table, Key.Key_Up)
    assert first_name in view.example_label.text().replace(" / ", "")
    press_key(view.table, Key.Key_Return)
    press_key(view.table, Key.Key_Delete)
    assert reading_model.options.keep == (first_name,)
    assert view.table.selected_words == [third_name]

    driver.set_theme("dark")
    driver.wait_until_idle()
    view = driver.page.terms_view
    click(view.accept_all_button)
    driver.wait_until_idle()
    assert [row[1] for row in view.table.rows] == ["✓ accepted", "✗ rejected", "✓ accepted"]
    assert driver.page.form.list_editor.text_edit.toPlainText().split() == [first_name, third_name]
    assert (first_name, text.count(first_name)) in [row[:2] for row in driver.page.frequency_view.table.rows]

    view.table.select_word(first_name)
    click(view.reject_button)
    assert reading_model.options.keep == (third_name,)
    assert view.table.selected_words == [second_name]

    driver.context.notifications.clear()
    driver.project.replace(corpus=create_corpus("New York is large. " * 50, name="english.txt"))
    driver.wait_until_idle()
    assert driver.banner_text == ""
    assert "phrase detection" in get_visible_text(driver.show_page("corpus").terms_view)


def test_few_repairs_give_no_notice(context, create_corpus):
    context.project.replace(
        corpus=create_corpus(generate_text_with_names() + "今天的天气很好，我们去公园。\n" * 20_000)
    )
    wait_until(lambda: context.terms.computation.response)
    assert context.terms.computation.response.result.repair_count > 50
    assert context.notifications.text == ""
