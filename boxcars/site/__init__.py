"""What all pages share: middleware, error pages and the hasher; and the pages about the server itself."""
