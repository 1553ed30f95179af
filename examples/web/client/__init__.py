"""The half of the page that runs in Pyodide. `app.js` calls a `Table`, and draws its screens."""
