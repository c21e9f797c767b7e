"""The state behind the window: the open maze, its history, the run, and the threads. It holds no widgets."""
