"""Boards as a browser shows them: laid out once in Python, and drawn as HTML over SVG."""
