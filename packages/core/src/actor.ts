import type { AuditEntry } from "@prokura/db";

export type Via = AuditEntry["via"];

/** Who is asking. It comes from the login, a job or a signed link, never from an action's input. */
export type Actor = Member | Delegate;

/** One of the operator's staff, under a login that has passed its second factor. */
export interface Staff {
  staffId: string;
}

export interface Member {
  companyId: string;
  userId: string;
  via: Exclude<Via, Delegate["via"]>;
  conversationId?: string;
}

/** Is no member, and so has no role: it may run the actions it declares and nothing else. */
export interface Delegate {
  companyId: string;
  userId: null;
  via: "job" | "guest" | "ops";
  conversationId?: never;
  actions: readonly string[];
}
