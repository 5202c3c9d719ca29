import { isDeepStrictEqual } from "node:util";
import {
  type Card,
  type ChangeLine,
  type Context,
  type FieldView,
  field,
  plainForm,
  refuse,
  verbatim,
} from "@prokura/core";
import { type Client, proposals } from "@prokura/db";
import { eq } from "drizzle-orm";
import { findClient } from "./find";
import { numberLabel } from "./shown";

const which = plainForm({
  client: field.text({
    label: { de: "Kunde", en: "Client" },
    help: { de: "Name oder Kundennummer.", en: "Name or client number." },
  }),
});

/** How guided mode asks whom an action is for. */
export const clientField = (): FieldView[] => which.view({});

/** The first row of a card about a client. */
export function numberLine({ number }: Client): ChangeLine {
  return { label: numberLabel, after: verbatim(String(number)) };
}

/** While a card waits, its name may come to mean another client. It then runs for nobody. */
export async function findAsShown(context: Context, ref: string): Promise<Client> {
  const client = await findClient(context, ref, { orArchived: true });
  const proposalId = context.entry?.proposalId;
  if (!proposalId) return client;
  const [shown] = await context.tx.select().from(proposals).where(eq(proposals.id, proposalId));
  const isSame = isDeepStrictEqual((shown?.card as Card | undefined)?.rows[0], numberLine(client));
  if (shown && isSame && client.createdAt <= shown.createdAt) return client;
  refuse("conflict", {
    de: `„${ref}“ meint inzwischen einen anderen Kunden. Es wurde nichts geändert.`,
    en: `“${ref}” has come to mean another client. Nothing was changed.`,
  });
}
