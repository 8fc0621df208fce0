"""Serving the app to a browser on the same network."""
