import csv

from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import gather, train_model
from rarefind.gui.experiment.actions import apply_saved_model
from rarefind.project.model_file import save_model


def test_the_window_matches_refuses_and_leaves_rows_without_a_class(
    window, settle, answer, inline, tmp_path
):
    training, new, out = (tmp_path / f"{name}.csv" for name in ("training", "new", "out"))
    rows = (f"male,{n % 7}.5,no\nfemale,{n % 5}.5,yes\nmale,{n},no\n" for n in range(20))
    training.write_text("sex,x,label\n" + "".join(rows) + "male,3,yes\nfemale,3,no\n")
    recipe = Recipe(Source.at(training), models=("logistic",))
    save_model(train_model(recipe, gather(recipe, inline), inline), tmp_path / "model")
    answer(choose_file=tmp_path / "model", ask=0, choose_files=[new], choose_destination=out)

    new.write_text("Sex,x\nM,1\nF,2\n")
    apply_saved_model(window, window.workspace)
    settle()
    assert "“M”" in window.problems.error.message.text() and not out.exists()

    new.write_text("Sex,x\nMale,1\n,\nFEMALE,2\n")
    apply_saved_model(window, window.workspace)
    settle()
    with out.open(encoding="utf-8-sig") as file:
        assert [row["predicted"] for row in csv.DictReader(file)] == ["no", "", "yes"]
    assert "1 row of new.csv" in window.problems.warning.message.text()
