"""Benchmarks. Run one with `scripts/bench NAME`; docs/performance.md has the methods and figures."""
