routes:
  GET /healthz: open
  GET /docs: open
  GET /redoc: open
  GET /openapi.json: open
  GET /health: visitor
  GET /api/me: visitor
  POST /api/session: visitor
  DELETE /api/session: visitor
  GET /api/tools: visitor
  POST /api/tools/{name}: visitor
  GET /api/turns/{turn_id}/events: visitor
  GET /api/agents: staff
  GET /mcp: visitor
  POST /mcp: visitor
  DELETE /mcp: visitor
