"""What the pointer and the cell cursor do on the canvas."""
