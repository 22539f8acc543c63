"""Reading what a renter or buyer writes."""
