"""Reading rows of typed or pasted cells. `typed` runs the stages, which have a module each."""
