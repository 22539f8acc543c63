routes:
  GET /api/keys: admin
  POST /api/keys: admin
  PUT /api/keys/{key_id}: admin
  POST /api/keys/{key_id}/renew: admin
  POST /api/keys/{key_id}/revoke: admin
  GET /api/audit: admin
  POST /api/personal-data/export: admin
  POST /api/personal-data/erase: admin
