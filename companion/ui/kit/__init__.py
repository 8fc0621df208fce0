"""What sheets are made of: the blocks, the stack of sheets and the small pads. It knows no renderer."""
