- id: wordle-static
  name: check Wordle puzzles
  entry: wordle-static check --output-format concise
  language: python
  types_or: [python, jupyter]
