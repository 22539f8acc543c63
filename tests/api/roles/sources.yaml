routes: {"GET /sources/{id:path}": visitor}
