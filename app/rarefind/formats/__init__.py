"""Reading and writing files. `registry` lists the formats, which `tables`, `texts` and `speech`
hold. The modules beside it serve them all."""
