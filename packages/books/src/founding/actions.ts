import { type Context, defineAction, noInput, refuse, restoreRows } from "@prokura/core";
import { foundings } from "@prokura/db";
import { bookkeepers } from "../audience";
import { sortForNewAccount } from "../bank/categorising/sort-again";
import { rebookBills, rebookFounding, rebookTransactions } from "../ledger/rebook";
import { isIncorporated } from "../paper/parties";
import { shownMoney } from "../terms/shown";
import { recordsUntil } from "./early";
import { deedForm, valuesOf } from "./form";
import { loadFounding } from "./load";
import { deedSoFar, planDeed } from "./plan";
import { foundingReport, shownFounding } from "./shown";
import { standingOf } from "./standing";
import { foundingWords } from "./words";

/** Makes a change to the founding, after which what lies before the old or the new deed is posted afresh. */
async function changing(context: Context, change: () => Promise<unknown>): Promise<void> {
  const before = await loadFounding(context);
  await change();
  const days = [before, await loadFounding(context)].map((founding) => founding?.notarisedOn);
  const lastDay = days.filter(Boolean).sort().at(-1);
  if (lastDay && days[0] !== days[1]) {
    const { transactionIds, billIds } = await recordsUntil(context, lastDay);
    await rebookTransactions(context, transactionIds);
    await rebookBills(context, billIds);
    await sortForNewAccount(context);
  }
  await rebookFounding(context);
}

export const setFounding = defineAction({
  id: "ledger.set_founding",
  label: foundingWords.record,
  summary: {
    de: "Die Gründung in die Bücher aufnehmen: Stammkapital, Grenze der Gründungskosten und Eröffnungsbilanz",
    en: "Enter the founding in the books: share capital, cap on founding costs and opening balance sheet",
  },
  instructions:
    "Give only what the user says: the rest is kept, or taken from the incorporation. Payments of capital and the notary's and court's bills are transactions or bills, with category shareCapital or foundingCosts.",
  roles: bookkeepers,
  suits: isIncorporated,
  input: deedForm.input,
  form: async (context) => deedForm.view(valuesOf(await deedSoFar(context))),
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: {
    kind: "restore",
    run: (context, changes) => changing(context, () => restoreRows.run(context, changes)),
  },

  async preview(context, given) {
    const [before, deed] = [await loadFounding(context), await planDeed(context, given)];
    const rows = deedForm.compare(valuesOf(before ?? {}), valuesOf(deed));
    if (rows.length === 0)
      refuse("nothingChanged", { de: "Das ist schon so.", en: "That is how it is already." });
    const { owed, excess } = await standingOf(context, deed);
    return {
      title: before ? { de: "Gründung ändern", en: "Change the founding" } : foundingWords.record,
      rows: [
        ...rows,
        { label: foundingWords.owed, after: shownMoney(owed / 100, "EUR") },
        ...(excess ? [{ label: foundingWords.excess, after: shownMoney(excess / 100, "EUR") }] : []),
      ],
      consequence: {
        de: "Das Stammkapital wird gebucht. Umsätze und Eingangsrechnungen von vor der Beurkundung zählen ab diesem Tag. Eingereicht wird nichts.",
        en: "The share capital is booked. Transactions and bills from before the deed count from its day. Nothing is filed.",
      },
      fields: deedForm.view(valuesOf(deed)),
    };
  },

  async run(context, given) {
    const deed = await planDeed(context, given);
    await changing(context, () =>
      context.tx
        .insert(foundings)
        .values({ ...deed, companyId: context.actor.companyId })
        .onConflictDoUpdate({ target: foundings.companyId, set: deed }),
    );
    return shownFounding(context);
  },
  report: foundingReport,
});

export const getFounding = defineAction({
  id: "ledger.get_founding",
  label: { de: "Kapital und Eröffnungsbilanz ansehen", en: "Look at capital and opening balance sheet" },
  summary: {
    de: "Die Eröffnungsbilanz zeigen, das eingezahlte und ausstehende Stammkapital und wer die Gründungskosten trägt",
    en: "Show the opening balance sheet, capital paid in and still owed, and who bears the founding costs",
  },
  instructions: "Amounts are euros. Never say that the opening balance sheet was filed.",
  suits: isIncorporated,
  input: noInput,
  writes: false,
  run: shownFounding,
  report: foundingReport,
});
