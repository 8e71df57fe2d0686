"""Two people who labelled the same recordings: how far they agree, and settling the rest."""
