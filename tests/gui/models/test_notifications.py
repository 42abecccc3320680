import pytest

from w2v_engine.errors import UserError
from w2v_engine.messages import Message


def test_appended_notice_keeps_the_error_and_appears_once(context):
    context.notifications.report_error(UserError("The disk is full."))
    for _ in range(2):
        context.notifications.append(Message("Too small."), "text.txt")
    assert context.notifications.text == "The disk is full.\ntext.txt: Too small."


def test_internal_error_is_raised_instead_of_posted(context):
    with pytest.raises(ZeroDivisionError):
        context.notifications.report_error(ZeroDivisionError())
    assert context.notifications.text == ""
