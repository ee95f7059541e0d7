"""Which day it is, and where that day's word comes from."""
