"""One module for each ABI. `sources(functions, target)` gives its generated C, by file name."""
