import { defineAction, noInput } from "@prokura/core";
import { periodKey } from "../periods/period";
import { compareOpenings, openingTitle } from "./changes";
import { lastFiledElsewhere } from "./earlier-returns";
import { openingPath } from "./load";
import { stepStatusWords } from "./step-words";
import { readMove } from "./steps";

const euros = (cents?: number): number | undefined => (cents === undefined ? undefined : cents / 100);

export const getOpening = defineAction({
  id: "ledger.get_opening",
  label: { de: "Stand des Umzugs ansehen", en: "Look at how moving in stands" },
  summary: {
    de: "Startdatum und Anfangsbestände anzeigen, und welche Schritte des Umzugs noch offen sind",
    en: "Show the start date and opening balances, and which steps of moving in are still open",
  },
  instructions:
    "Take the first open step, with its action. Offer an account's byStatement as its balance. The user sees the list: do not repeat it.",
  input: noInput,
  writes: false,

  async run(context) {
    const { opening, calendar, accounts, steps } = await readMove(context);
    return {
      startsOn: opening?.startsOn,
      filedUntil: opening && periodKey(lastFiledElsewhere(calendar)),
      stated: compareOpenings({}, opening ?? {}, accounts).flatMap(({ label, after }) =>
        after ? { label, value: after } : [],
      ),
      accounts: accounts.map(({ name, currency, stated, byStatement }) => ({
        name,
        currency,
        balance: euros(stated),
        byStatement: euros(byStatement),
      })),
      steps: steps.map(({ id, title, status, notes, action, path }) => ({
        id,
        title,
        status,
        notes,
        action,
        url: context.url(path),
      })),
      url: context.url(openingPath),
    };
  },
  report: ({ stated, steps, url }) => ({
    title: openingTitle,
    url,
    table: {
      columns: [{ label: { de: "Schritt", en: "Step" } }, { label: { de: "Stand", en: "Status" } }],
      rows: steps.map(({ title, status, url }) => ({ url, cells: [title, stepStatusWords[status]] })),
    },
    rows: stated,
    remarks: steps.flatMap(({ id, notes }) => (id === "start" ? [] : notes)),
  }),
});
