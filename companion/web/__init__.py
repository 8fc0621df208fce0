"""The browser's renderer: it makes semantic HTML of a page's blocks, and talks to the script in `tablet/static`."""
