"""The rule behind each code, and the warnings about play. `rules` gathers their texts."""
