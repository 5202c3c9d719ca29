import { type Card, type Context, dayOf, defineAction, refuse } from "@prokura/core";
import { invoices, type Paper, type VatRate } from "@prokura/db";
import { inArray } from "drizzle-orm";
import { bookkeepers } from "../../audience";
import { readCredit } from "../../sentences/one-document";
import { findInvoice } from "../find";
import type { Claim } from "../payments/claim";
import { type Given, invoiceForm } from "../payments/invoice-form";
import { aboutRows, balanceRows } from "../payments/shown";
import { requireAsShown } from "./as-shown";
import { correctedOutcome, correctedReport } from "./corrected-outcome";
import { correctable, credit, creditable } from "./corrections";
import { creditFields } from "./credit-fields";
import { type Creditable, creditOf } from "./credit-paper";
import { amountRows } from "./paper-rows";
import { reasonRows } from "./reason";
import { byCancellation } from "./reverts";

const form = invoiceForm(inArray(invoices.status, ["open", "paid"]), creditFields);

interface Plan {
  claim: Claim;
  left: Creditable;
  paper: Paper;
  rows: Card["rows"];
  fields: Card["fields"];
}

async function plan(context: Context, given: Given): Promise<Plan> {
  const found = await correctable(context, await findInvoice(context, given.invoice));
  const [{ invoice }, left] = [found.claim, await creditable(context, found)];
  const { read, view } = form.inCurrency(invoice.currency);
  const wish = read(given);
  if ([wish.amount, wish.percent, wish.lines].filter((one) => one !== undefined).length !== 1) {
    const message = {
      de: "Geben Sie genau eines an: einen Betrag, einen Prozentsatz oder Positionen.",
      en: "Give exactly one of an amount, a percentage and lines.",
    };
    refuse("whatToCredit", message, { field: "amount" });
  }
  const rate =
    wish.rate && invoice.paper.treatment === "domestic" ? (Number(wish.rate) as VatRate) : undefined;
  const paper = creditOf(left, { ...wish, rate }, dayOf(new Date()));
  const balance = balanceRows(invoice, invoice.open + paper.totals.gross);
  const rows = [...aboutRows(invoice), ...amountRows(paper), ...reasonRows(wish.reason), ...balance];
  return { claim: found.claim, left, paper, rows, fields: view(wish) };
}

export const creditInvoice = defineAction({
  id: "invoice.credit",
  label: { de: "Teil einer Rechnung gutschreiben", en: "Credit part of an invoice" },
  summary: {
    de: "Einen Teil einer ausgestellten Rechnung gutschreiben, etwa bei Nachlass oder Rückgabe",
    en: "Credit part of an issued invoice, for example after a discount or a return",
  },
  instructions: "Give one of amount, percent and lines, without a minus. Sends and refunds nothing.",
  roles: bookkeepers,
  input: form.input,
  fromSentence: readCredit,
  form: form.ask,
  writes: true,
  risk: "high",
  confirmation: "confirm",
  revert: byCancellation({
    de: "Die Rechnungskorrektur bleibt und wird mit einer Stornorechnung aufgehoben, die eine eigene Nummer erhält. Der Kunde schuldet den Betrag dann wieder.",
    en: "The credit note stays, and is cancelled by a cancellation invoice with a number of its own. The client then owes the amount again.",
  }),

  async preview(context, given) {
    const { rows, fields } = await plan(context, given);
    return {
      title: { de: "Rechnungskorrektur ausstellen", en: "Issue the credit note" },
      rows,
      consequence: {
        de: "Eine Rechnungskorrektur mit eigener Nummer mindert die Rechnung und wird gebucht. Verschickt oder erstattet wird damit noch nichts.",
        en: "A credit note with a number of its own reduces the invoice, and is booked. This sends and refunds nothing.",
      },
      fields,
    };
  },

  async run(context, given) {
    const { claim, left, paper, rows } = await plan(context, given);
    await requireAsShown(context, claim.invoice.id, rows);
    return correctedOutcome(context, await credit(context, claim, left, paper));
  },

  report: (outcome) =>
    correctedReport({ de: "Rechnungskorrektur ausgestellt", en: "Credit note issued" }, outcome),
});
