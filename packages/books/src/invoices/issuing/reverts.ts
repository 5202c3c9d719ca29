import { type Context, dayOf, type Revert, refuseAsNotFound, type Text, touchedColumns } from "@prokura/core";
import type { Change } from "@prokura/db";
import { negatedAmounts } from "../../paper/negated";
import { type Issued, loadIssued } from "../payments/claim";
import { requireNotUndone } from "../payments/revert";
import { cancel, correctable, credit, creditable } from "./corrections";
import { creditFor } from "./credit-paper";
import { redraft } from "./replacement";

/** The last paper to get its number in that revision. */
async function issuedIn(context: Context, changes: Change[]): Promise<Issued> {
  await requireNotUndone(context, changes);
  const numbered = changes.findLast(
    (change) => change.tableName === "invoices" && touchedColumns(change)[1].number,
  );
  return loadIssued(context, numbered?.rowId ?? refuseAsNotFound());
}

export function byCancellation(outcome: Text): Revert {
  return {
    kind: "compensate",
    amountsTo: "invoice.cancel",
    outcome,
    run: async (context, changes) =>
      cancel(context, await correctable(context, await issuedIn(context, changes))),
  };
}

/** A credit is never a draft, so it is issued again; undoing that in turn is undoing a credit. */
async function creditAgain(context: Context, { correctsId, paper }: Issued): Promise<unknown> {
  const found = await correctable(context, await loadIssued(context, correctsId ?? refuseAsNotFound()));
  const left = await creditable(context, found);
  Object.assign(context.entry ?? {}, { amountsTo: "invoice.credit" });
  return credit(
    context,
    found.claim,
    left,
    creditFor(left, { ...paper, ...negatedAmounts(paper) }, dayOf(new Date())),
  );
}

export const byNewDraft: Revert = {
  kind: "compensate",
  amountsTo: "invoice.create",
  outcome: {
    de: "Die Stornorechnung bleibt. Es entsteht ein neuer Entwurf mit dem Inhalt der stornierten Rechnung. War eine Rechnungskorrektur storniert, wird sie unter neuer Nummer noch einmal ausgestellt.",
    en: "The cancellation stays. A new draft is made with the content of the cancelled invoice. If a credit note was cancelled, it is issued again under a new number.",
  },
  async run(context, changes) {
    const { correctsId } = await issuedIn(context, changes);
    const cancelled = await loadIssued(context, correctsId ?? refuseAsNotFound());
    return cancelled.kind === "credit" ? creditAgain(context, cancelled) : redraft(context, cancelled);
  },
};
