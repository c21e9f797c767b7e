"""Questions about mazes and runs, answered without Qt."""
