from w2v_engine.corpus.rule_lists import format_rule_list, parse_rule_list


def test_alias_list_accepts_common_notations_and_round_trips():
    entries, notice = parse_rule_list("aliases", "孔明＝诸葛亮\n玄德、刘玄德 = 刘备\noops\nNew York -> nyc\n云长 关羽")
    assert dict(entries) == {"孔明": "诸葛亮", "玄德": "刘备", "刘玄德": "刘备", "New York": "nyc", "云长": "关羽"}
    assert str(notice).endswith(": 3")
    assert parse_rule_list("aliases", format_rule_list("aliases", entries)) == (entries, None)


def test_single_word_opposite_a_list_is_canonical_in_every_notation():
    entries, _ = parse_rule_list("aliases", "刘备 = 玄德 先主\n关羽：云长、关公\nUSA = US, United States")
    assert dict(entries) == {
        "玄德": "刘备",
        "先主": "刘备",
        "云长": "关羽",
        "关公": "关羽",
        "US": "USA",
        "United States": "USA",
    }


def test_word_list_is_split_at_commas_outside_numbers():
    entries, _ = parse_rule_list("keep", "孔明，刘备\n New York , 1,000")
    assert entries == ("孔明", "刘备", "New York", "1,000")
