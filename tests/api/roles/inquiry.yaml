routes:
  POST /inquiries: visitor
  GET /api/conversations/{conversation_id}: visitor
  GET /handoffs: staff
  GET /api/tickets: staff
  GET /api/tickets/{ticket_id}: staff
  POST /api/tickets/{ticket_id}/close: staff
tools:
  search_listings: visitor
  get_listing: visitor
  search_knowledge: visitor
  measure_plan: visitor
  hand_off_to_human: visitor
  add_to_ticket: visitor
