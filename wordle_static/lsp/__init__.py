"""The language server. It relays the checker, and has no rules of its own."""
