import { defineAction, formatDay, type Report, type Text, verbatim } from "@prokura/core";
import { z } from "zod";
import { cut, joined } from "../bank/list/words";
import { pathWith } from "../path-with";
import { periodKey, periodName } from "../periods/period";
import { periodInput } from "../periods/read-period";
import { readEntryList } from "./sentences";
import { filterForm, type ShownEntry, viewJournal } from "./view";
import { euros, journalLabels, withSide } from "./words";

const pageSize = 15;

/** In euros, where a debit is positive. */
type Balances = Record<"broughtForward" | "change" | "balance", number>;

const inCents = (amount: number): number => Math.round(amount * 100);

function sideOf({ lines }: ShownEntry, sign: 1 | -1): { account: Text; amount: number }[] {
  return lines
    .filter(({ amount }) => sign * amount > 0)
    .map(({ account, amount }) => ({ account, amount: (sign * amount) / 100 }));
}

function sideWords(lines: ReturnType<typeof sideOf>): Text {
  return joined(
    lines.map(({ account, amount }) => joined([account, euros(inCents(amount))], ": ")),
    ", ",
  );
}

function balanceRows(balances: Balances): Report["rows"] {
  return (["broughtForward", "change", "balance"] as const).map((name) => ({
    label: journalLabels[name],
    value: withSide(inCents(balances[name])),
    total: name === "balance",
  }));
}

export const listEntries = defineAction({
  id: "ledger.list_entries",
  label: { de: "Journal anzeigen", en: "Show the journal" },
  summary: {
    de: "Die Buchungen im Journal oder auf einem Sachkonto ansehen",
    en: "Show the postings in the journal or on a ledger account",
  },
  instructions:
    "The newest first, by default of this fiscal year. In an account's balances a debit is positive.",
  input: z.strictObject({
    ...(filterForm.input as z.ZodObject).shape,
    period: periodInput.optional(),
    after: z.string().max(40).optional().describe("`next` of the page before"),
  }),
  form: async () => filterForm.view({}),
  fromSentence: readEntryList,
  writes: false,

  async run(context, given) {
    const { period, sheet, entries, next } = await viewJournal(context, given, pageSize);
    const { account, search: q, kind } = filterForm.read(given);
    return {
      period: periodName(period),
      account: sheet && {
        name: sheet.title,
        broughtForward: sheet.broughtForward / 100,
        change: sheet.change / 100,
        balance: sheet.balance / 100,
      },
      entries: entries.map((one) => ({
        day: one.day,
        name: one.name,
        text: cut(one.text, 80),
        debit: sideOf(one, 1),
        credit: sideOf(one, -1),
        url: one.path ? context.url(one.path) : undefined,
      })),
      next,
      url: context.url(pathWith("/ledger", { period: periodKey(period), account, q, kind })),
    };
  },

  report({ period, account, entries, next, url }) {
    const shown = {
      title: joined([account?.name ?? journalLabels.title, period], ", "),
      url,
      rows: account && balanceRows(account),
    };
    if (entries.length === 0)
      return { ...shown, remarks: [{ de: "Dazu ist nichts gebucht.", en: "Nothing is booked to this." }] };
    const { entry, bookedOn, debit, credit } = journalLabels;
    const more = { de: "Die Seite zeigt auch die älteren.", en: "The page shows the older ones too." };
    return {
      ...shown,
      table: {
        columns: [entry, bookedOn, debit, credit].map((label) => ({ label })),
        rows: entries.map((one) => ({
          url: one.url,
          cells: [
            joined([one.name, one.text && verbatim(one.text)], " · "),
            verbatim(formatDay(one.day)),
            sideWords(one.debit),
            sideWords(one.credit),
          ],
        })),
      },
      remarks: next ? [more] : [],
    };
  },
});
