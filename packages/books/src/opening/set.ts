import { isDeepStrictEqual } from "node:util";
import { type ChangeLine, type Context, defineAction, type Revert, refuse, restoreRows } from "@prokura/core";
import { bookkeepers } from "../audience";
import { allAccounts } from "../bank/accounts/find";
import { noteRow } from "../note-row";
import { refuseIfClosed } from "../periods/closed";
import { periodName } from "../periods/period";
import { refuseIfClosedAltered } from "../taxes/settings/guard";
import { saveTaxSettings } from "../taxes/settings/load";
import { compareOpenings, openingTitle } from "./changes";
import { consequencesOf } from "./consequences";
import { lastFiledElsewhere } from "./earlier-returns";
import { filedUntilLabel, openingInput } from "./fields";
import { rebookFromOpening } from "./keep";
import { eveOf, openingPath, saveOpening } from "./load";
import { loadStated, type Plan, planOpening, type Stated } from "./plan";
import { openingEntries } from "./reconcile";
import { chatFields, openingFields } from "./view";

function rowsOf({ before, after, accounts }: Plan): ChangeLine[] {
  const [was, is] = [before, after].map(({ returnsFrom, calendar }) =>
    returnsFrom ? periodName(lastFiledElsewhere(calendar)) : undefined,
  );
  return [
    ...compareOpenings(before.opening ?? {}, after.opening, accounts),
    ...(before.returnsFrom === after.returnsFrom ? [] : [{ label: filedUntilLabel, before: was, after: is }]),
  ];
}

/** What posts nothing, such as a turnover, can still be changed once the eve is closed. */
async function refuseIfClosedChanged(context: Context, before: Stated, after: Stated): Promise<void> {
  await refuseIfClosedAltered(context, before.calendar, after.calendar);
  const entriesOf = ({ opening, calendar }: Stated) =>
    opening ? openingEntries(context, opening, calendar) : [];
  if (isDeepStrictEqual(await entriesOf(before), await entriesOf(after))) return;
  for (const { opening } of [before, after]) if (opening) await refuseIfClosed(context, eveOf(opening));
}

const restoreAndRebook: Revert = {
  kind: "restore",
  async run(context, changes) {
    const before = await loadStated(context);
    await restoreRows.run(context, changes);
    await refuseIfClosedChanged(context, before, await loadStated(context));
    await rebookFromOpening(context);
  },
};

export const setOpening = defineAction({
  id: "ledger.set_opening",
  label: { de: "Startdatum und Anfangsbestände festlegen", en: "Set the start date and opening balances" },
  summary: {
    de: "Aus einer anderen Buchhaltung umziehen: Startdatum, Anfangsbestände, bisherigen Umsatz und abgegebene Voranmeldungen eintragen",
    en: "Move in from other books: set the start date, opening balances, turnover so far and returns already filed",
  },
  instructions:
    "Send only what changes; null removes an amount. Open invoices, open bills and assets are no balances: use invoice.import, bill.create and asset.create. Documents from before the start never count twice with these amounts.",
  roles: bookkeepers,
  input: openingInput,
  form: async (context) => chatFields(context, await loadStated(context), await allAccounts(context)),
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAndRebook,

  async preview(context, given) {
    const plan = await planOpening(context, given);
    const rows = rowsOf(plan);
    if (rows.length === 0)
      refuse("nothingToChange", { de: "Das ist schon so eingetragen.", en: "This is already entered." });
    await refuseIfClosedChanged(context, plan.before, plan.after);
    const was = new Map(
      openingFields(context, plan.before, plan.accounts).map(({ path, value }) => [path, value]),
    );
    return {
      title: { de: "Anfangswerte speichern", en: "Save the opening values" },
      rows: [...rows, ...(await consequencesOf(context, plan)).map(noteRow)],
      consequence: {
        de: "Die Beträge gelten für den Abend vor dem Start und bleiben so, auch wenn Sie ältere Belege nachholen. Das Finanzamt erfährt nichts davon.",
        en: "The amounts hold for the evening before the start, and stay so when you bring in older documents. The tax office is not told.",
      },
      fields: openingFields(context, plan.after, plan.accounts).filter(
        ({ path, value }) => value !== (was.get(path) ?? null),
      ),
    };
  },

  async run(context, given) {
    const plan = await planOpening(context, given);
    const { before, after } = plan;
    await refuseIfClosedChanged(context, before, after);
    await saveOpening(context, after.opening);
    if (after.returnsFrom !== before.returnsFrom)
      await saveTaxSettings(context, { startsOn: after.returnsFrom });
    await rebookFromOpening(context);
    return {
      changed: rowsOf(plan),
      consequences: await consequencesOf(context, plan),
      url: context.url(openingPath),
    };
  },
  report: ({ changed, consequences, url }) => ({
    title: openingTitle,
    url,
    rows: changed.map(({ label, after = { de: "Entfernt", en: "Removed" } }) => ({ label, value: after })),
    remarks: consequences,
  }),
});
