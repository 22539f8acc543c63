routes:
  POST /api/agent/turn: guest
  GET /api/workspaces: guest
  GET /api/workspaces/{workspace_id}: guest
  GET /api/workspaces/{workspace_id}/events: guest
  DELETE /api/workspaces/{workspace_id}: guest
tools:
  agent_turn: guest
