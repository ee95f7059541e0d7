"""What users hand us, and what we store for them: one module for each kind of text or file."""
