"""Runs each sample's study in the real window, and looks at every tab."""

from benchmarks.driver import driving
from benchmarks.first_start import has_a_result
from rarefind.gui.shell.samples import ALL_SAMPLES
from rarefind.gui.widgets.basics import ElidedLabel

with driving() as driver:
    window = driver.window
    for sample in ALL_SAMPLES:
        window.open_sample(sample)
        driver.settle()
        assert any(map(has_a_result, window.findChildren(ElidedLabel))), f"{sample.name}: no result"
        driver.visit_every_tab()
        assert not window.problems.unexpected, window.problems.unexpected[0]
        assert window.problems.error.isHidden(), f"{sample.name}: the window shows an error"
        print(f"{sample.name}: ran")
