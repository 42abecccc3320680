"""The Learn page: lessons, and the live views that go with them."""
