import pytest

from w2v_engine.readers.blocks import BLOCK_CHARACTERS, regroup_blocks


@pytest.mark.parametrize("unit", ["word ", "One two. ", "一句话。", "x"])
def test_long_line_is_divided_between_words(unit):
    text = unit * BLOCK_CHARACTERS * 3
    blocks = list(regroup_blocks([text]))
    assert "".join(blocks) == text
    assert max(len(block) for block in blocks) <= 2 * BLOCK_CHARACTERS
    assert all(block.endswith(unit) for block in blocks if block)
