"""What runs the kernel: its arrays, its threads, and its side of `Engine`."""
