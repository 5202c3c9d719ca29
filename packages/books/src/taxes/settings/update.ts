import { taxNumberFields, updateCompany } from "@prokura/accounts";
import { yearOf } from "@prokura/accounts/law";
import {
  type ChangeLine,
  type Context,
  dayOf,
  defineAction,
  type Revert,
  refuse,
  verbatim,
} from "@prokura/core";
import { bookkeepers } from "../../audience";
import { rebookTurnsOfYears } from "../../ledger/turn-of-year";
import { noteRow } from "../../note-row";
import { restoreAndRecount } from "../../recount";
import { readTaxSettings } from "../../sentences/tax-settings";
import { updateSettings } from "../../settings/update";
import { loadVatCalendar } from "./calendar";
import { consequencesOf } from "./consequences";
import { taxSettingsTitle } from "./describer";
import { columnFields, taxSettingsForm, updateForm, yearField } from "./fields";
import { refuseIfClosedAltered } from "./guard";
import { saveTaxSettings } from "./load";
import { changesTo, type Plan, planUpdate } from "./plan";
import { loadStanding } from "./standing";
import { termFields } from "./term-fields";
import { fieldsOf } from "./view";

const changesTerms = ({ changed }: Plan): boolean => changed.some((name) => name in termFields);

function rowsOf(plan: Plan): ChangeLine[] {
  const since = { label: yearField.label, after: verbatim(String(plan.after.year)) };
  return [
    ...taxSettingsForm.compare(plan.before.values, plan.after.values),
    ...(changesTerms(plan) ? [since] : []),
  ];
}

/** Each fact goes through the writer of the table that holds it. */
async function save(context: Context, plan: Plan): Promise<void> {
  const own = {
    ...changesTo(columnFields, plan),
    ...(changesTerms(plan) && { vatTerms: plan.after.calendar.vatTerms }),
  };
  const numbers = changesTo(taxNumberFields, plan);
  if (Object.keys(own).length > 0) await saveTaxSettings(context, own);
  if (changesTerms(plan)) await rebookTurnsOfYears(context);
  if (Object.keys(numbers).length > 0) await updateCompany.run(context, numbers, undefined);
  if (plan.changed.includes("smallBusiness"))
    await updateSettings.run(context, { smallBusiness: plan.after.values.smallBusiness }, undefined);
}

const restoreUnlessClosed: Revert = {
  kind: "restore",
  async run(context, changes) {
    const before = await loadVatCalendar(context);
    await restoreAndRecount.run(context, changes);
    await refuseIfClosedAltered(context, before, await loadVatCalendar(context));
    await rebookTurnsOfYears(context);
  },
};

export const updateTaxSettings = defineAction({
  id: "tax.update_settings",
  label: { de: "Steuereinstellungen ändern", en: "Change the tax settings" },
  summary: {
    de: "Steuereinstellungen ändern: Kleinunternehmer, Soll oder Ist, Meldezeitraum, Fristverlängerung, Steuernummer",
    en: "Change the tax settings: small business status, cash or accrual VAT, filing period, extension, tax numbers",
  },
  instructions:
    "Send only what changes. It records what the tax office has settled and applies for nothing. The tax office follows from taxNumber.",
  roles: bookkeepers,
  input: updateForm.input,
  fromSentence: readTaxSettings,
  async form(context) {
    const standing = await loadStanding(context, yearOf(dayOf(new Date())));
    const since = updateForm.view({ fromYear: standing.year }).filter(({ path }) => path === "fromYear");
    return [...since, ...fieldsOf(standing)].map((one) => ({ ...one, optional: true }));
  },
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreUnlessClosed,

  async preview(context, given) {
    const plan = await planUpdate(context, given);
    if (plan.changed.length === 0) {
      refuse("nothingToChange", {
        de: "Das steht schon so in den Einstellungen.",
        en: "The settings already say this.",
      });
    }
    const follows = await consequencesOf(context, plan);
    return {
      title: { de: "Steuereinstellungen speichern", en: "Save the tax settings" },
      rows: [...rowsOf(plan), ...follows.map(noteRow)],
      consequence: {
        de: "Prokura rechnet danach mit diesen Angaben. Das Finanzamt erfährt nichts davon, und es wird nichts beantragt.",
        en: "Prokura then works with these. The tax office is not told, and nothing is applied for.",
      },
      fields: updateForm
        .view({ ...plan.after.values, fromYear: plan.after.year })
        .filter(({ path }) => given[path] !== undefined || (path === "fromYear" && changesTerms(plan))),
    };
  },

  async run(context, given) {
    const plan = await planUpdate(context, given);
    const consequences = await consequencesOf(context, plan);
    await save(context, plan);
    return { changed: rowsOf(plan), consequences, url: context.url("/taxes/settings") };
  },
  report: ({ changed, consequences, url }) => ({
    title: taxSettingsTitle,
    url,
    rows: changed.map(({ label, after = { de: "Entfernt", en: "Removed" } }) => ({ label, value: after })),
    remarks: consequences,
  }),
});
