"""The app as static files that run in a browser, on Pyodide."""
