from rarefind.core.addon import Needs
from rarefind.core.methods import Method
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.addon import InstallButton
from rarefind.gui.widgets.methods import MethodPanel
from tests.core.wheels import MODEL, wheels, write_model, write_wheel  # noqa: F401


def test_one_button_makes_every_method_usable(request, window, settle, qtbot, monkeypatch):
    write_wheel(request.getfixturevalue("wheels"), "tiny_addon")
    methods = [Method(name, name, "", None, needs=Needs(("tiny_addon",))) for name in "ab"]
    panel = MethodPanel("Models", methods, "ab", window.workspace.jobs)
    qtbot.addWidget(panel)
    buttons, asked, answers = panel.findChildren(InstallButton), [], [0, None]
    monkeypatch.setattr(dialogs, "ask", lambda _, text, __: asked.append(text) or answers.pop())
    buttons[0].click()
    assert "about 3 MB" in asked[0]
    assert not window.workspace.jobs.running
    assert not panel.ticked()
    buttons[0].click()
    assert not buttons[1].isEnabled()
    settle()
    assert panel.ticked() == ("a",)
    assert panel.boxes["b"].isEnabled()
    assert all(button.isHidden() for button in buttons)


def test_a_job_that_lacks_a_model_offers_the_button(window, settle, answer, tmp_path):
    method = Method("m", "Encoder", "", None, needs=Needs((), MODEL))
    window.workspace.jobs.start(method.require)
    settle()
    banner = window.problems.error
    assert banner.message.text() == "Encoder needs the model Tiny."
    answer(ask=1, choose_folder=write_model(tmp_path / "model"))
    banner.remedy.click()
    settle()
    assert not method.unavailable
    assert banner.isHidden()
