import type { Schemas } from "@/api/client";
import type { Tone } from "@/ui";

export const REASONS: Record<Schemas["Reason"], { label: string; tone: Tone }> = {
  viewing_request: { label: "Viewing request", tone: "accent" },
  price_negotiation: { label: "Price negotiation", tone: "warning" },
  contract_or_legal: { label: "Contract or legal", tone: "info" },
  complaint: { label: "Complaint", tone: "danger" },
  personal_data_request: { label: "Personal data request", tone: "danger" },
  not_answerable_from_listing: { label: "Not in the record", tone: "neutral" },
  human_requested: { label: "Asked for a person", tone: "info" },
};
