import { type Card, type Context, defineAction, formatDay, refuse, verbatim } from "@prokura/core";
import { type ManualEntry, manualEntries } from "@prokura/db";
import { eq } from "drizzle-orm";
import { bookkeepers } from "../audience";
import { requireAsShown } from "../invoices/issuing/as-shown";
import { loadLock } from "../periods/closed";
import { openFrom } from "../periods/lock";
import { takeNumbers } from "../take-numbers";
import { loadAccounts } from "./accounts";
import { entryFields, entryInput, fieldsOfCard, type GivenEntry, readEntry } from "./entry-form";
import { entryRows } from "./entry-rows";
import { totalOn } from "./rules";
import { readNewEntry } from "./sentences";
import { findManualEntry, rebookManualEntries, restoreManualEntries } from "./store";
import { entryNumber, euros, journalLabels } from "./words";

interface Plan {
  card: Card;
  store(): Promise<ManualEntry>;
}

async function planEntry(context: Context, given: GivenEntry): Promise<Plan> {
  const accounts = await loadAccounts(context);
  const entry = await readEntry(context, accounts, given);
  return {
    card: {
      title: { de: "Buchen", en: "Post the entry" },
      rows: entryRows(accounts, entry),
      consequence: {
        de: "Die Buchung bekommt eine Nummer und zählt sofort. Ändern lässt sie sich nicht, nur stornieren.",
        en: "The entry gets a number and counts at once. It cannot be edited, only reversed.",
      },
      fields: fieldsOfCard(given),
    },
    async store() {
      const [id, number] = [crypto.randomUUID(), await takeNumbers(context, "entry")];
      const row = { ...entry, id, number, companyId: context.actor.companyId, isReversed: false };
      await context.tx.insert(manualEntries).values(row);
      return row;
    },
  };
}

async function planReversal(context: Context, { reverse, ...others }: GivenEntry): Promise<Plan> {
  const entry = await findManualEntry(context, reverse);
  const number = entryNumber(entry);
  if (entry.isReversed)
    refuse("alreadyReversed", {
      de: `${number} ist schon storniert.`,
      en: `${number} has been reversed already.`,
    });
  if (others.lines?.length || others.amount || others.bookedOn) {
    refuse("reverseAlone", {
      de: "Ein Storno gilt für die ganze Buchung und ihren Tag. Für einen Teil oder einen späteren Tag buchen Sie eine Gegenbuchung.",
      en: "A reversal is for the whole entry and its own day. For a part or a later day, post a counter-entry.",
    });
  }
  const firstOpen = openFrom(await loadLock(context));
  const bookedOn = firstOpen && firstOpen > entry.bookedOn ? firstOpen : entry.bookedOn;
  return {
    card: {
      title: { de: `${number} stornieren`, en: `Reverse ${number}` },
      rows: entryRows(await loadAccounts(context), { ...entry, bookedOn }, -1),
      consequence: {
        de: "Eine Gegenbuchung hebt sie an ihrem Tag auf, nach einem Abschluss am ersten offenen Tag. Beide bleiben im Journal.",
        en: "A counter-entry cancels it on its own day, or on the first open one if that is closed. Both stay in the journal.",
      },
    },
    async store() {
      await context.tx.update(manualEntries).set({ isReversed: true }).where(eq(manualEntries.id, entry.id));
      return { ...entry, isReversed: true };
    },
  };
}

const plan = (context: Context, given: GivenEntry): Promise<Plan> =>
  given.reverse ? planReversal(context, given) : planEntry(context, given);

export const createEntry = defineAction({
  id: "ledger.create_entry",
  label: { de: "Manuell buchen", en: "Post a manual entry" },
  summary: {
    de: "Eine manuelle Buchung erfassen oder stornieren, etwa Rückstellung, Umbuchung oder eine private Auslage",
    en: "Post or reverse a manual journal entry, such as an accrual, a reclassification or a privately paid cost",
  },
  instructions:
    "Not for bank, cash, invoices, bills, VAT accounts or payroll. Moving a cost from A to B debits B and credits A, net and without vat.",
  roles: bookkeepers,
  input: entryInput,
  form: entryFields,
  fromSentence: readNewEntry,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreManualEntries,

  preview: async (context, given) => (await plan(context, given)).card,

  async run(context, given) {
    const { card, store } = await plan(context, given);
    await requireAsShown(context, undefined, card.rows);
    const entry = await store();
    await rebookManualEntries(context, [entry.id]);
    const { id, bookedOn, text, lines, isReversed } = entry;
    const amount = totalOn("debit", lines) / 100;
    return {
      number: entryNumber(entry),
      bookedOn,
      text,
      amount,
      isReversed,
      url: context.url(`/ledger/entries/${id}`),
    };
  },

  report: ({ number, bookedOn, text, amount, isReversed, url }) => ({
    title: isReversed
      ? { de: `${number} ist storniert`, en: `${number} is reversed` }
      : { de: `${number} ist gebucht`, en: `${number} is posted` },
    url,
    rows: [
      { label: journalLabels.bookedOn, value: verbatim(formatDay(bookedOn)) },
      { label: journalLabels.text, value: verbatim(text) },
      { label: journalLabels.amount, value: euros(Math.round(amount * 100)) },
    ],
  }),
});
