import { type Context, type Day, dayOf, field, plainForm, refuse, type Text } from "@prokura/core";
import type { Client } from "@prokura/db";
import { findClient } from "../../clients/find";
import { statusWords } from "../words";
import { type Position, readPosition } from "./position";

export const listViews = {
  all: { label: { de: "Alle", en: "All" } },
  draft: { label: { de: "Entwürfe", en: "Drafts" }, cues: ["Entwurf", "Rechnungsentwürfe", "draft"] },
  open: {
    label: statusWords.open,
    cues: [
      "offene",
      "offenen",
      "unbezahlt",
      "unbezahlte",
      "Außenstände",
      "schuldet",
      "unpaid",
      "outstanding",
      "owes",
    ],
  },
  overdue: {
    label: { de: "Überfällig", en: "Overdue" },
    cues: ["überfällige", "überfälligen", "Verzug", "late"],
  },
  paid: { label: statusWords.paid, cues: ["bezahlte", "bezahlten"] },
  cancelled: { label: statusWords.cancelled, cues: ["stornierte", "stornierten", "canceled"] },
  writtenOff: { label: statusWords.writtenOff, cues: ["abgeschriebene", "ausgebucht", "ausgebuchte"] },
} satisfies Record<string, { label: Text; cues?: string[] }>;

export type ListView = keyof typeof listViews;

export const longestSearch = 100;
const optional = true;

export const filterForm = plainForm({
  status: field.choice({
    label: { de: "Status", en: "Status" },
    forModel: "open includes overdue",
    options: listViews,
    optional,
  }),
  client: field.text({ label: { de: "Kunde", en: "Client" }, maxLength: 300, optional }),
  from: field.date({ label: { de: "Rechnungsdatum ab", en: "Dated from" }, optional }),
  to: field.date({ label: { de: "Rechnungsdatum bis", en: "Dated until" }, optional }),
  search: field.text({
    label: { de: "Nummer, Kunde oder Betrag", en: "Number, client or amount" },
    maxLength: longestSearch,
    optional,
  }),
  after: field.text({
    label: { de: "Weiter nach", en: "After" },
    forModel: "`next` of the page before",
    optional,
  }),
});

/** Both days count. */
export interface Period {
  from?: Day;
  to?: Day;
}

export interface InvoiceFilter extends Period {
  status: ListView;
  client?: Client;
  search?: string;
  after?: Position;
  today: Day;
}

export function refuseReversed({ from, to }: Period): void {
  if (from && to && to < from) {
    const message = {
      de: "Das Ende des Zeitraums liegt vor seinem Anfang. Tauschen Sie die beiden Tage.",
      en: "The period ends before it begins. Swap the two days.",
    };
    refuse("periodReversed", message, { field: "to" });
  }
}

/** From an action's input or a page's address. */
export async function readFilter(context: Context, given: Record<string, unknown>): Promise<InvoiceFilter> {
  const { status = "all", client, from, to, search, after } = filterForm.read(given);
  refuseReversed({ from, to });
  return {
    status,
    from,
    to,
    search,
    client: client ? await findClient(context, client, { orArchived: true }) : undefined,
    after: after ? readPosition(after) : undefined,
    today: dayOf(new Date()),
  };
}
