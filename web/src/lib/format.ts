const LOCALE = "en";

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(LOCALE, { maximumFractionDigits: digits });
}

export function formatMoney(amount: number, currency?: string | null, options: Intl.NumberFormatOptions = {}): string {
  if (!currency || !/^[A-Z]{3}$/.test(currency)) return formatNumber(amount);
  const cents = Math.abs(amount) < 100 && !Number.isInteger(amount) ? 2 : 0;
  return amount.toLocaleString(currency === "INR" ? "en-IN" : LOCALE, {
    style: "currency",
    currency,
    minimumFractionDigits: cents,
    maximumFractionDigits: cents,
    ...options,
  });
}

export function formatShortMoney(amount: number, currency?: string | null): string {
  return formatMoney(
    amount,
    currency,
    Math.abs(amount) < 10_000 ? {} : { notation: "compact", maximumSignificantDigits: 3 },
  );
}

export function formatCost(dollars: number | null | undefined): string {
  if (dollars == null) return "price unknown";
  return formatMoney(dollars, "USD", { minimumFractionDigits: 2, maximumFractionDigits: 4 });
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 1) return "<1 ms";
  return milliseconds < 1000 ? `${formatNumber(milliseconds)} ms` : `${formatNumber(milliseconds / 1000, 1)} s`;
}

/** The time alone for today, otherwise the day too. */
export function formatMoment(iso: string): string {
  const moment = new Date(iso);
  const day = moment.toDateString() === new Date().toDateString() ? {} : ({ day: "numeric", month: "short" } as const);
  return moment.toLocaleString("en-GB", { ...day, hour: "2-digit", minute: "2-digit" });
}

export function formatModel(model: string): string {
  return model === "builtin" ? "Built-in planner" : model.replace(/^[^:]+:/, "");
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `viewing_request` becomes "Viewing request". */
export function humanize(name: string): string {
  const words = name.replace(/[_-]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
