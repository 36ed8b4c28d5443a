"""The page as static files, with the solver on Pyodide in place of a server."""
