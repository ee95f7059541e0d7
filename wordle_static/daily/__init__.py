"""Which day it is, where that day's word comes from, and how the real game picks it."""
