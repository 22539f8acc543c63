routes:
  GET /api/buildings: guest
  POST /api/buildings: guest
  POST /api/buildings/upload: guest
  POST /api/plan-pictures: guest
  GET /api/buildings/{building_id}: guest
  PATCH /api/buildings/{building_id}: guest
  DELETE /api/buildings/{building_id}: guest
  POST /api/buildings/{building_id}/edits: guest
  POST /api/buildings/{building_id}/undo: guest
  GET /api/buildings/{building_id}/revisions: guest
  DELETE /api/buildings/{building_id}/branches/{branch}: guest
  POST /api/buildings/{building_id}/panoramas: guest
  GET /api/buildings/{building_id}/panoramas/{file_id}: guest
  DELETE /api/buildings/{building_id}/panoramas/{file_id}: guest
  GET /api/approvals/{approval_id}: guest
  POST /api/approvals/{approval_id}: guest
  GET /api/checks: guest
  POST /api/buildings/{building_id}/checks/{name}: guest
  POST /api/rollups: guest
  POST /api/reports: guest
  GET /api/reports: guest
  GET /api/reports/{report_id}: guest
  GET /api/reports/{report_id}/print: guest
  DELETE /api/reports/{report_id}: guest
tools:
  list_buildings: guest
  get_building: guest
  room_census: guest
  door_widths: guest
  turning_space: guest
  step_free_route: guest
  furniture_fit: guest
  egress_routes: guest
  escape_windows: guest
  fire_preplan: guest
  smoke_simulation: guest
  storm_refuge: guest
  flood_exposure: guest
  record_check: guest
  panorama_read: guest
  plan_edit: guest
  city_rollup: guest
