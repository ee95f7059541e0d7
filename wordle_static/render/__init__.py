"""Drawing, as text, HTML and JSON. Nothing here knows the rules."""
