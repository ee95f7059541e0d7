"""Advice on other Wordles. Each module has a `Coach`, as `advice.Coach` describes it."""
