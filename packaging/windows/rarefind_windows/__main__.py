from rarefind_windows import run

raise SystemExit(run())
