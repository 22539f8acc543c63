"""Each benchmark is a module with `run(bench)`, which measures its baseline too. See docs/benchmarks.md."""
