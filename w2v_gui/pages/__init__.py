"""One package for each page, with the views that only that page uses."""
