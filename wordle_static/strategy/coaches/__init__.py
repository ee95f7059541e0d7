"""Advice on other Wordles. Each kind of game has a `Coach`, as `advice.Coach` describes it."""
