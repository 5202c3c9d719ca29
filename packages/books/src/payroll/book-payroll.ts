import { type Card, type Context, type Day, defineAction, type FieldView, refuse } from "@prokura/core";
import { type Payroll, payrolls } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../audience";
import { askedOn, requireAsShown } from "../invoices/issuing/as-shown";
import { euros } from "../journal/words";
import { isIncorporated } from "../paper/parties";
import { refuseIfClosed } from "../periods/closed";
import { monthName } from "../periods/words";
import { figureFields, figureNames, figuresForm, monthForm, readFigures, readMonth } from "./form";
import type { Figures } from "./rules";
import { readPayroll } from "./sentence";
import { payrollOf, payrollTitle, rebookPayrolls, restorePayrolls } from "./store";
import { viewPayroll } from "./view";

type Given = Record<string, unknown> & { remove?: boolean };

interface Plan {
  month: Day;
  before?: Payroll;
  /** Absent where it is removed. */
  figures?: Figures;
}

async function plan(context: Context, given: Given): Promise<Plan> {
  const month = readMonth(given, await askedOn(context));
  await refuseIfClosed(context, month, "month");
  const before = await payrollOf(context, month);
  if (!given.remove) return { month, before, figures: readFigures(given, isIncorporated(context.company)) };
  const { de, en } = monthName(month);
  const message = { de: `Für ${de} ist kein Lohn gebucht.`, en: `No payroll is booked for ${en}.` };
  return { month, before: before ?? refuse("noPayroll", message, { field: "month" }) };
}

function fieldsFor({ company }: Context, given: Given = {}): FieldView[] {
  return [...monthForm.view(monthForm.read(given)), ...figuresForm.view(figuresForm.read(given))].filter(
    ({ path }) => path !== "directorsPay" || isIncorporated(company),
  );
}

function cardOf({ company }: Context, { month, before, figures }: Plan): Card {
  const shown = (cents?: number): ReturnType<typeof euros> | undefined =>
    cents === undefined ? undefined : euros(cents);
  const rows = figureNames
    .filter((name) => before?.[name] || figures?.[name])
    .map((name) => ({
      label: figureFields[name].label,
      before: before?.[name] === figures?.[name] ? undefined : shown(before?.[name]),
      after: shown(figures?.[name]),
    }));
  const { de, en } = monthName(month);
  if (!figures) {
    const consequence = {
      de: "Die Abrechnung wird storniert. Die Zahlungen dazu zählen wieder selbst als Kosten.",
      en: "The payroll is reversed. Its payments count as the cost again.",
    };
    return { title: { de: `Lohn ${de} entfernen`, en: `Remove the payroll for ${en}` }, rows, consequence };
  }
  return {
    title: before
      ? { de: `Lohn ${de} ersetzen`, en: `Replace the payroll for ${en}` }
      : { de: `Lohn ${de} buchen`, en: `Book the payroll for ${en}` },
    rows,
    consequence: isIncorporated(company)
      ? {
          de: `Die Kosten zählen im ${de}. Zahlungen an Beschäftigte, Kassen und Finanzamt gleichen aus, was offen ist, und zählen nicht noch einmal.`,
          en: `The cost counts in ${en}. Payments to staff, the funds and the tax office settle what is owed, and do not count again.`,
        }
      : {
          de: "Sie sehen dann, was noch offen ist. Für Ihren Gewinn zählt jede Zahlung einmal, an ihrem Tag.",
          en: "You then see what is still unpaid. For your profit, each payment counts once, on its day.",
        },
  };
}

export const bookPayroll = defineAction({
  id: "ledger.book_payroll",
  label: { de: "Lohn buchen", en: "Book a payroll" },
  summary: {
    de: "Die Summen der Lohnabrechnung eines Monats buchen",
    en: "Book the totals of one month's payroll",
  },
  instructions:
    "Take every figure from the payroll office's summary; never work one out. One that is left out is 0. It replaces the month's earlier figures. Prokura runs no payroll.",
  collidesWith: {
    "ledger.create_entry": {
      de: "Geht es um die Lohnabrechnung eines Monats oder um eine andere Buchung?",
      en: "Is this a month's payroll, or some other entry?",
    },
  },
  roles: bookkeepers,
  input: z.strictObject({
    ...(monthForm.input as z.ZodObject).shape,
    ...(figuresForm.input as z.ZodObject).shape,
    remove: z.boolean().optional().describe("Takes the month's payroll out"),
  }) as z.ZodType<Given>,
  form: async (context) => fieldsFor(context),
  fromSentence: readPayroll,
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restorePayrolls,

  async preview(context, given) {
    const card = cardOf(context, await plan(context, given));
    return given.remove ? card : { ...card, fields: fieldsFor(context, given) };
  },

  async run(context, given) {
    const planned = await plan(context, given);
    await requireAsShown(context, undefined, cardOf(context, planned).rows);
    const { tx, actor, url } = context;
    const { month, before, figures } = planned;
    const id = before?.id ?? crypto.randomUUID();
    if (!figures) await tx.delete(payrolls).where(eq(payrolls.id, id));
    else if (before) await tx.update(payrolls).set(figures).where(eq(payrolls.id, id));
    else await tx.insert(payrolls).values({ id, companyId: actor.companyId, month, ...figures });
    await rebookPayrolls(context, [id]);
    const { payroll: booked } = await viewPayroll(context, id);
    return {
      title: payrollTitle(month),
      isRemoved: !booked,
      cost: (booked?.cost ?? 0) / 100,
      unpaid: booked?.debts.map(({ title, unpaid }) => ({ title, amount: unpaid / 100 })) ?? [],
      url: url(booked ? `/ledger/payroll/${id}` : "/ledger/payroll"),
    };
  },

  report({ title, isRemoved, cost, unpaid, url }) {
    if (isRemoved) return { title: { de: `${title.de} ist entfernt`, en: `${title.en} is removed` }, url };
    const shown = (amount: number): ReturnType<typeof euros> => euros(Math.round(amount * 100));
    return {
      title,
      url,
      rows: [
        { label: { de: "Personalkosten", en: "Staff cost" }, value: shown(cost) },
        ...unpaid.map(({ title: { de, en }, amount }) => ({
          label: { de: `${de}, noch offen`, en: `${en}, still unpaid` },
          value: shown(amount),
        })),
      ],
    };
  },
});
