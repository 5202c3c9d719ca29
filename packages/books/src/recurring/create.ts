import {
  addDays,
  type ChangeLine,
  type Context,
  dayOf,
  defineAction,
  type FieldView,
  formatDay,
  plainForm,
  type Revert,
  refuseAsNotFound,
  restoreRows,
  verbatim,
} from "@prokura/core";
import { invoices, recurrences } from "@prokura/db";
import { and, eq, inArray, isNotNull, isNull } from "drizzle-orm";
import { bookkeepers } from "../audience";
import { clientField } from "../clients/as-shown";
import { clientChoice } from "../clients/find";
import { pickInvoice } from "../invoices/find";
import { requireAsShown } from "../invoices/issuing/as-shown";
import { paperOf } from "../invoices/paper-of";
import { formatMoney } from "../paper";
import { readRecurrence } from "../sentences/new-documents";
import { lineFields } from "../terms";
import { compareTerms, lineForm } from "../terms/shown";
import { rhythmOf, scheduleForm } from "./form";
import { makeDueDrafts } from "./job";
import { recurrenceReport } from "./list";
import { type Plan, planRecurrence, type RecurrenceInput, recurrenceInput } from "./plan";
import { draftsBefore, supplyOf } from "./schedule";
import { readRecurrences } from "./shown";

const pickModel = (context: Context): Promise<FieldView> =>
  pickInvoice(context, eq(invoices.kind, "invoice"));

/** Either the invoice is needed, or the client and the line. */
const asOptional = (one: FieldView): FieldView => ({ ...one, optional: true });

/** One that has made drafts is stopped, not removed: put back, it would no longer know which. */
const removeOrStop: Revert = {
  kind: "restore",
  async run(context, changes) {
    const isIt = inArray(
      recurrences.id,
      changes.map(({ rowId }) => rowId),
    );
    const hasMadeDrafts =
      (await context.tx.$count(recurrences, and(isIt, isNotNull(recurrences.nextOn)))) > 0;
    if (!hasMadeDrafts) return restoreRows.run(context, changes);
    return context.tx
      .update(recurrences)
      .set({ stoppedOn: dayOf(new Date()) })
      .where(and(isIt, isNull(recurrences.stoppedOn)));
  },
};

export const createRecurring = defineAction({
  id: "invoice.create_recurring",
  label: { de: "Serienrechnung einrichten", en: "Set up a recurring invoice" },
  summary: {
    de: "Eine Serienrechnung einrichten, die regelmäßig Rechnungsentwürfe erzeugt",
    en: "Set up a recurring invoice that produces drafts on a schedule",
  },
  instructions:
    "Give invoice, or client and lines. It only makes drafts: each must still be issued and sent. To change one, stop it and set up another.",
  roles: bookkeepers,
  input: recurrenceInput,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: removeOrStop,
  report: recurrenceReport,

  fromSentence: readRecurrence,
  async form(context) {
    const either = [await pickModel(context), ...clientField(), ...lineForm()];
    return [...either.map(asOptional), ...scheduleForm.view({})];
  },

  async preview(context, input) {
    const plan = await planRecurrence(context, input);
    const today = dayOf(new Date());
    const due = draftsBefore(plan, addDays(plan.endsOn && plan.endsOn < today ? plan.endsOn : today, 1));
    const atOnce = [
      { de: "", en: "" },
      { de: " Der erste entsteht sofort.", en: " The first is made at once." },
    ][due] ?? { de: ` Die ersten ${due} entstehen sofort.`, en: ` The first ${due} are made at once.` };
    return {
      title: { de: "Serienrechnung einrichten", en: "Set up the recurring invoice" },
      rows: await cardRows(context, plan),
      consequence: {
        de: `An jedem Termin entsteht ein Entwurf.${atOnce.de} Ausgestellt und gesendet wird nichts ohne Sie.`,
        en: `A draft is made on each date.${atOnce.en} Nothing is issued or sent without you.`,
      },
      fields: [
        ...(await sourceFields(context, input, plan)).map(asOptional),
        ...scheduleForm.view(plan).filter(({ path }) => path !== "dayOfMonth"),
      ],
    };
  },

  async run(context, input) {
    const planned = await planRecurrence(context, input);
    const { client, ...plan } = planned;
    await requireAsShown(context, client.id, await cardRows(context, planned));
    const { companyId } = context.actor;
    const [{ id } = refuseAsNotFound()] = await context.tx
      .insert(recurrences)
      .values({ ...plan, companyId, clientId: client.id })
      .returning({ id: recurrences.id });
    if (plan.startsOn <= dayOf(new Date()))
      await context.jobs.enqueue(context.tx, makeDueDrafts, { companyId });
    const [shown = refuseAsNotFound()] = await readRecurrences(context, {
      where: eq(recurrences.id, id),
      limit: 1,
    });
    return { ...shown, url: context.url("/invoices/recurring") };
  },
});

async function cardRows(context: Context, plan: Plan): Promise<ChangeLine[]> {
  const { client, terms, startsOn } = plan;
  const { totals, currency } = await paperOf(context, { kind: "invoice", clientId: client.id, terms });
  const { suppliedFrom, suppliedUntil } = supplyOf(plan, startsOn);
  return [
    { label: { de: "Kunde", en: "Client" }, after: clientChoice(client).label },
    ...compareTerms({}, { lines: terms.lines }, currency),
    {
      label: { de: "Je Rechnung, brutto", en: "Each invoice, gross" },
      after: verbatim(formatMoney(totals.gross, currency)),
    },
    { label: { de: "Rhythmus", en: "Rhythm" }, after: rhythmOf(plan) },
    { label: { de: "Erster Entwurf", en: "First draft" }, after: verbatim(formatDay(startsOn)) },
    {
      label: { de: "Sein Leistungszeitraum", en: "Its period of supply" },
      after: verbatim(`${formatDay(suppliedFrom)} – ${formatDay(suppliedUntil)}`),
    },
  ];
}

/** What is repeated can be changed in the way it was named: as an invoice, or as a client and one line. */
async function sourceFields(context: Context, input: RecurrenceInput, { terms }: Plan): Promise<FieldView[]> {
  if (input.invoice) {
    const pick = await pickModel(context);
    return pick.options?.some(({ value }) => value === input.invoice)
      ? [{ ...pick, value: input.invoice }]
      : [];
  }
  const { discount, ...fields } = lineFields();
  const line = input.lines ? [] : plainForm(fields).view({ ...terms.lines[0] });
  return [...clientField().map((one) => ({ ...one, value: input.client ?? null })), ...line];
}
