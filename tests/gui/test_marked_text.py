from rarefind.gui.widgets.marked_text import MarkedText


def test_a_broken_word_does_not_look_like_the_end_of_a_paragraph(qtbot):
    text = "her moth-\ner died -\nA new one"
    qtbot.addWidget(shown := MarkedText("Text"))
    shown.show()
    shown.show_text(text, offset=100)
    assert shown.document().blockCount() == 2
    assert shown.document().find("died").selectionStart() == text.index("died")
