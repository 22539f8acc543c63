routes:
  POST /ask: broker
  POST /monitor: broker
  GET /session/new: broker
  GET /api/market/portals: broker
  POST /api/market/uploads: broker
  GET /api/market/sessions/{session_id}: broker
  GET /api/market/sessions/{session_id}/export: broker
  GET /api/watches: broker
  POST /api/watches: broker
  GET /api/watches/{watch_id}: broker
  POST /api/watches/{watch_id}/check: broker
  DELETE /api/watches/{watch_id}: broker
tools:
  extract_offers: broker
  filter_offers: broker
  normalize_offers_currency: broker
  compute_stats: broker
  compare_stock: broker
