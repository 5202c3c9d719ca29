import type { Text } from "@prokura/core";
import type { Payment } from "@prokura/db";
import { kindWords } from "../words";
import type { StatementLine } from "./statement";

const kinds: Record<StatementLine["kind"], Text> = {
  ...kindWords,
  payment: { de: "Zahlung", en: "Payment" },
  refund: { de: "Erstattung", en: "Refund" },
  cashDiscount: { de: "Skonto", en: "Cash discount" },
  writeOff: { de: "Forderungsausfall", en: "Write-off" },
};

const moved = {
  refund: { de: "Auf die neue Rechnung übertragen", en: "Moved to the new invoice" },
  payment: { de: "Von der stornierten Rechnung übertragen", en: "Moved from the cancelled invoice" },
};

type Named = Pick<StatementLine, "kind"> & Partial<Pick<Payment, "method" | "reversesId">>;

export function entryWords({ kind, method, reversesId }: Named): Text {
  const { de, en } = method === "offset" ? moved[kind === "refund" ? kind : "payment"] : kinds[kind];
  return reversesId ? { de: `${de} zurückgenommen`, en: `${en} taken back` } : { de, en };
}
