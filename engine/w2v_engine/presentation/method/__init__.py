"""The method of trained runs: what a paper must report, and the commands that repeat them."""
