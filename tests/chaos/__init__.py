"""Playing events while the server is broken again and again, and checking that nothing was lost."""
