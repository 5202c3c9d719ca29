import {
  type Button,
  type Context,
  eachLocale,
  orRefused,
  parseAmount,
  type Reading,
  type Sentence,
  type Text,
} from "@prokura/core";
import { clients, invoices, offers } from "@prokura/db";
import { and, desc, eq, inArray, type SQL } from "drizzle-orm";
import { findInvoice } from "../invoices/find";
import { statusWords } from "../invoices/words";
import { formatMoney } from "../paper";
import { takeNumber } from "./grammar/numbers";
import { phrase, Scan } from "./grammar/scan";
import { nouns } from "./grammar/verbs";
import { takeClient } from "./named-client";
import { clientsMeant } from "./which-client";

type Input = Reading["input"];

interface Wanted {
  action: string;
  /** The documents that the action can apply to. */
  among?: SQL;
  /** Said where there is none of those. */
  none: Text;
  /** The key that takes the document, where that is not its usual one. */
  as?: string;
  /** The action's other keys, from what is left once number and client are out of the way. */
  read?(scan: Scan): Input;
  /** The same, for changes that depend on the document. Where it finds none, the person gets the form. */
  on?(context: Context, ref: string, rest: string): Promise<Input>;
}

const mostOffered = 6;
export const latest = phrase(`(?:last|latest|most recent|newest|letzte[mnr]?|neueste[mnr]?|jüngste[mnr]?)
  (?= (?:time|mal|one|invoice|draft|offer|quote|rechnung|entwurf|angebot))`);

const tables = { invoice: invoices, offer: offers };

const questions = {
  invoice: { de: "Welche Rechnung meinen Sie?", en: "Which invoice do you mean?" },
  offer: { de: "Welches Angebot meinen Sie?", en: "Which offer do you mean?" },
};
const moreThanShown = {
  de: " Ist das Richtige nicht dabei, sagen Sie es noch einmal mit Nummer oder Kunde.",
  en: " If it is not listed, say it again with its number or client.",
};

/** The reader of an action on one invoice or offer: the one with that number, of that client, or that is open. */
export function aboutOne(
  key: keyof typeof tables,
  wanted: Wanted,
): (context: Context, sentence: Sentence) => Promise<Reading> {
  return async (context, { text, open }) => {
    const scan = new Scan(text);
    const number = takeNumber(scan);
    const isLatest = Boolean(scan.take(latest));
    // "Add travel to Hamburg" names no client.
    const named =
      wanted.on && open[key] && !scan.has(nouns[key]) ? undefined : await takeClient(context, scan);
    const input = wanted.read?.(scan) ?? {};
    const taking = async (ref: string): Promise<Reading> => {
      const changes = await wanted.on?.(context, ref, scan.rest);
      const needsForm = changes && Object.keys(changes).length === 0;
      return { input: { ...input, ...changes, [wanted.as ?? key]: ref }, needsForm };
    };
    const direct = number ?? (named || isLatest ? undefined : open[key]);
    if (direct) return taking(direct);

    const name = named?.name ?? (open[key] ? undefined : open.client);
    const meant = name ? await clientsMeant(context, name) : undefined;
    if (meant?.doubt && meant.clients.length === 0) return { input, question: { text: meant.doubt.message } };
    const theirs =
      meant &&
      inArray(
        tables[key].clientId,
        meant.clients.map(({ id }) => id),
      );
    const found = await candidates(context, key, and(wanted.among, theirs));
    if (found.length === 0) return { input, question: { text: noneFor(wanted.none, meant?.clients) } };

    const amount =
      typeof input.amount === "string" && (await orRefused(async () => parseAmount(String(input.amount))));
    const [only, another] =
      [
        found.filter(({ ref }) => ref === open[key] && !isLatest),
        found.filter(({ owed }) => owed === amount && found.length <= mostOffered),
        isLatest ? found.slice(0, 1) : found,
      ].find((some) => some.length > 0) ?? [];
    if (only && !another && !meant?.doubt) return taking(only.ref);

    const buttons: Button[] = [];
    for (const { ref, label } of found.slice(0, mostOffered)) {
      const reading = await taking(ref);
      if (reading.needsForm) return { input, needsForm: true };
      buttons.push({ label, command: { action: wanted.action, input: reading.input } });
    }
    const asks = eachLocale(
      (locale) => questions[key][locale] + (found.length > mostOffered ? moreThanShown[locale] : ""),
    );
    return { input, question: { text: asks, buttons } };
  };
}

export async function isDraft(context: Context, ref: string | undefined): Promise<boolean> {
  const found = ref && (await orRefused(() => findInvoice(context, ref)));
  return Boolean(found && "status" in found && found.status === "draft");
}

function noneFor(none: Text, meant: { name: string }[] = []): Text {
  const names = [...new Set(meant.map(({ name }) => name))].join(", ");
  return eachLocale((locale) => (names ? `${names}: ${none[locale]}` : none[locale]));
}

/** The latest first, and one more than is offered. The town tells namesakes apart. */
async function candidates(
  { tx, actor }: Context,
  key: keyof typeof tables,
  where: SQL | undefined,
): Promise<{ ref: string; owed: number; label: Text }[]> {
  const table = tables[key];
  const { id, number, gross, currency } = table;
  const rows = await tx
    .select({
      id,
      number,
      gross,
      currency,
      owed: key === "invoice" ? invoices.open : gross,
      name: clients.name,
      city: clients.city,
    })
    .from(table)
    .innerJoin(clients, eq(clients.id, table.clientId))
    .where(and(eq(table.companyId, actor.companyId), where))
    .orderBy(desc(table.issuedOn), desc(table.createdAt))
    .limit(mostOffered + 1);
  return rows.map((row) => ({
    ref: row.number ?? row.id,
    owed: row.owed,
    label: eachLocale((locale) =>
      [row.number ?? statusWords.draft[locale], row.name, row.city, formatMoney(row.gross, row.currency)]
        .filter(Boolean)
        .join(" · "),
    ),
  }));
}
