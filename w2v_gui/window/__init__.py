"""The main window: menus, dialogs and the frame around the pages."""
