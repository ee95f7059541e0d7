"""Skill and luck: of one game, of many, and of grids without their words."""
