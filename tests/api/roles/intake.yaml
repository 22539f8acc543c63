routes:
  POST /api/chats: broker
  GET /api/chats: broker
  GET /api/chats/{chat_id}: broker
  DELETE /api/chats/{chat_id}: broker
  POST /api/chats/{chat_id}/messages: broker
  POST /api/chats/{chat_id}/confirm: broker
  POST /api/chats/{chat_id}/plan: broker
  POST /api/chats/{chat_id}/voice: broker
  GET /api/chats/{chat_id}/voice/{audio_id}: broker
  GET /api/moderation: staff
  POST /api/moderation/{listing_id:path}/publish: staff
  POST /api/moderation/{listing_id:path}/reject: staff
  POST /api/listings/{listing_id:path}/photos: broker
  GET /api/photos/{photo_id}: visitor
  DELETE /api/photos/{photo_id}: broker
tools:
  whoami: broker
  search_projects: broker
  get_project: broker
  search_towers: broker
  search_units: broker
  get_unit_details: broker
  reference_data: broker
  search_locations: broker
  update_draft: broker
  validate_slots: broker
  preview_listing: broker
  create_listing: broker
  get_my_listing: broker
  get_my_listings: broker
