"""`AsyncView`, and the views that several pages share."""
