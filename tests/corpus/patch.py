import patched

patched.WORD = "CRANE"
