"""The market agent: reads listing pages, then filters, converts and compares their prices."""
