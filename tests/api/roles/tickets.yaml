routes:
  GET /handoffs: staff
  GET /api/tickets: staff
  GET /api/tickets/{ticket_id}: staff
  POST /api/tickets/{ticket_id}/close: staff
