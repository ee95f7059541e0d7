- id: wordle-static
  name: check Wordle puzzles
  entry: wordle-static check --quiet --output-format concise
  language: python
  types_or: [python, jupyter]
