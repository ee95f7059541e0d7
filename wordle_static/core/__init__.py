"""The rules of the game, in the standard library alone. Every front end relays these.

A *guess* at the *target* earns *feedback*: one *mark* per letter. A guess with its feedback is a
*row*, and the rows make the *board*. A word list has *accepted* words and, among them, *likely*
answers. A *candidate* is an accepted word that would have given every row.
"""
