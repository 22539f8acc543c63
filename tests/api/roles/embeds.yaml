routes:
  GET /api/keys/{key_id}/policy: admin
  PUT /api/keys/{key_id}/policy: admin
  POST /api/passes: broker
