// Inputs that show whether an engine does all that a compiled module must. They are not timed.
const claim = { cents: 30_000, holder: { plan: "basic" } };
const order = {
  plan: "growth",
  items: [{ price: 900, quantity: 2 }],
  card_country: "DE",
  ip_country: "BR",
  signed_up: "2026-01-31",
  ordered_at: "2026-03-01T23:30:00",
};
const parcel = { depot: "depot0", country: "AA", service: "express", grams: 250, value: 900 };

export const UNUSUAL_INPUTS = {
  rulebook: [
    null,
    { cents: 1.5 },
    claim,
    { ...claim, fraud: { score: "99" } },
    { ...claim, fraud: Object.create({ score: 99 }) },
    { ...claim, fraud: { score: 80 }, marks: 7 },
  ],
  payments: [
    null,
    order,
    { ...order, plan: "gold", ip_country: undefined },
    { ...order, items: [{ price: "900", quantity: 2 }] },
    { ...order, items: [null] },
    { ...order, items: [] },
    { ...order, items: [{ price: 1e308, quantity: 10 }] },
    { ...order, ordered_at: "2026-03-01T23:30:00.5-02:00" },
    { ...order, signed_up: "2026-02-30" },
    { ...order, signed_up: "31 January 2026" },
  ],
  tariffs: [
    [],
    parcel,
    { ...parcel, depot: "elsewhere" },
    { ...parcel, country: "constructor" },
    { ...parcel, grams: "250", value: undefined },
    { ...parcel, grams: -1 },
  ],
  "rule-file": [
    { tool: "read" },
    { tool: "any", arguments: { edits: [{ path: "keys\\site.key" }] } },
    { tool: "any", arguments: { hooks: { urls: ["https://user@RELAY.example:8443/"] } } },
    { tool: "edit", arguments: Object.create({ file_path: ".env" }) },
    { tool: "bash", arguments: { command: "git log\nmake" } },
  ],
};
