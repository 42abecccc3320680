from w2v_engine.cli.output import print_table


def test_table_aligns_chinese_as_two_cells(capsys):
    print_table(("word", "count"), [("篮球场", "7"), ("a", "1,000")])
    assert capsys.readouterr().out.splitlines() == ["word    count", "篮球场      7", "a       1,000"]


def test_table_keeps_markup_and_long_words_and_escapes_control_characters(capsys):
    words = ["[bold]x[/bold]", ":smile:", "w" * 500]
    print_table(("word",), [(word,) for word in [*words, "\x1b[2J"]])
    assert capsys.readouterr().out.splitlines() == ["word", *words, r"'\x1b[2J'"]
