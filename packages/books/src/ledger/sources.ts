import type { EntryKind, LedgerEntry, OwnEntryKind } from "@prokura/db";

const pages: Record<OwnEntryKind, (id: string) => string> = {
  manual: (id) => `/ledger/entries/${id}`,
  payroll: (id) => `/ledger/payroll/${id}`,
  wagePayment: () => "/ledger/payroll",
  opening: () => "/ledger/opening",
  founding: () => "/ledger/founding",
  asset: (id) => `/ledger/assets/${id}`,
  depreciation: (id) => `/ledger/assets/${id}`,
  disposal: (id) => `/ledger/assets/${id}`,
  exchange: (id) => `/bank?account=${id}`,
};

export function isOwnKind(kind: EntryKind): kind is OwnEntryKind {
  return Object.hasOwn(pages, kind);
}

/** The company's page of the record that an entry of the ledger's own comes from. */
export function sourcePath({ kind, sourceId }: Pick<LedgerEntry, "kind" | "sourceId">): string | null {
  return sourceId && isOwnKind(kind) ? pages[kind](sourceId) : null;
}
