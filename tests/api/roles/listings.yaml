routes:
  "GET /api/listings": visitor
  "GET /api/listings/{listing_id:path}": visitor
