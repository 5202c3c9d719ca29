import { addDays, type Context, type Day, formatDay, refuse } from "@prokura/core";
import type { Client, Invoice, Recurrence } from "@prokura/db";
import type { z } from "zod";
import { clientRef, findClient } from "../clients/find";
import { findInvoice, invoiceRef } from "../invoices/find";
import { askedOn } from "../invoices/issuing/as-shown";
import { applyTerms, noTerms, termsInput, undated } from "../terms";
import { scheduleForm } from "./form";
import { dayOfDraft, draftsBefore, type Schedule } from "./schedule";

export const recurrenceInput = termsInput
  .pick({
    lines: true,
    description: true,
    quantity: true,
    unit: true,
    price: true,
    rate: true,
    subject: true,
  })
  .extend({
    invoice: invoiceRef.nullish().describe("Invoice to repeat: its number, or a draft's id"),
    client: clientRef.nullish(),
    ...(scheduleForm.input as unknown as z.ZodObject).shape,
  });

export type RecurrenceInput = z.infer<typeof recurrenceInput>;

export type Plan = Pick<Recurrence, "terms" | "billed" | "endsOn"> & Schedule & { client: Client };

/** So that a slip in the year does not make drafts by the dozen. */
const mostDaysBack = 92;

export async function planRecurrence(context: Context, input: RecurrenceInput): Promise<Plan> {
  const model = input.invoice ? await findModel(context, input.invoice) : undefined;
  const clientId = input.client ?? model?.clientId;
  if (!clientId) {
    const message = {
      de: "Nennen Sie eine Rechnung als Vorlage, oder einen Kunden und was Sie berechnen.",
      en: "Name an invoice to repeat, or a client and what you charge for.",
    };
    refuse("nothingToRepeat", message, { field: "client" });
  }
  const client = await findClient(context, clientId);
  const terms = applyTerms(model ? undated(model.terms) : noTerms, input);
  if (terms.lines.length === 0 || terms.lines.some(({ description }) => !description)) {
    const message = {
      de: "Geben Sie an, was Sie berechnen: Jede Position braucht eine Beschreibung und einen Preis.",
      en: "Say what you charge for: each line needs a description and a price.",
    };
    refuse("linesNeeded", message, { field: "description" });
  }
  return { client, terms, ...planSchedule(input, await askedOn(context), model) };
}

async function findModel(context: Context, ref: string): Promise<Invoice> {
  const invoice = await findInvoice(context, ref);
  if (invoice.kind === "invoice") return invoice;
  const message = {
    de: "Nur eine gewöhnliche Rechnung lässt sich wiederholen, keine Abschlags-, Schluss- oder Korrekturrechnung.",
    en: "Only an ordinary invoice can be repeated, not a deposit invoice, a final invoice or a correction.",
  };
  refuse("notRepeatable", message, { field: "invoice" });
}

function planSchedule(input: RecurrenceInput, today: Day, model?: Invoice): Omit<Plan, "client" | "terms"> {
  const { every = "month", endsOn = null, ...given } = scheduleForm.read(input);
  const modelDay = model && (model.issuedOn ?? model.terms.issuedOn ?? today);
  const from = given.startsOn ?? modelDay ?? today;
  const dayOfMonth = every === "week" ? null : given.dayOfMonth || Number(from.slice(8));
  const monthly: Schedule = { every: every === "week" ? every : "month", startsOn: from, dayOfMonth };
  // The invoice that is repeated has charged for its own period, and those since may have been charged by hand.
  const startsOn =
    modelDay && !given.startsOn
      ? firstFrom({ ...monthly, every, startsOn: dayOfDraft({ ...monthly, every }, 1) }, today)
      : firstFrom(monthly, from);

  if (startsOn < addDays(today, -mostDaysBack)) {
    const earliest = formatDay(addDays(today, -mostDaysBack));
    const message = {
      de: `Der erste Entwurf kann frühestens für den ${earliest} entstehen. Schreiben Sie ältere Rechnungen einzeln.`,
      en: `The first draft can be for ${earliest} at the earliest. Write older invoices one by one.`,
    };
    refuse("startTooEarly", message, { field: "startsOn" });
  }
  if (endsOn && endsOn < startsOn) {
    const message = {
      de: `Der erste Entwurf entstünde am ${formatDay(startsOn)}. Wählen Sie kein früheres Ende.`,
      en: `The first draft would be made on ${formatDay(startsOn)}. Choose an end that is not before that.`,
    };
    refuse("endBeforeStart", message, { field: "endsOn" });
  }
  const suppliedUntil = model?.terms.suppliedUntil;
  const wasInArrears = modelDay && suppliedUntil && suppliedUntil <= modelDay;
  return {
    every,
    startsOn,
    dayOfMonth,
    endsOn,
    billed: given.billed ?? (wasInArrears ? "afterwards" : "ahead"),
  };
}

function firstFrom(schedule: Schedule, day: Day): Day {
  return dayOfDraft(schedule, draftsBefore(schedule, day));
}
