"""What all REST routes share: their addresses, errors, pages and schema."""
