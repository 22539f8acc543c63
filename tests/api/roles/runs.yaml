routes:
  GET /api/runs: staff
  GET /api/runs/{run_id}: staff
