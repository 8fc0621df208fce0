"""The renderer for terminals. It draws each block as a box of lines, and shows the boxes in Textual's scroll views."""
