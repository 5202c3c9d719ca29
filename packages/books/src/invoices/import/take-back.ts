import { type Context, type Revert, refuse, refuseAsNotFound, rowIdsOf, type Text } from "@prokura/core";
import { type Change, invoiceImports, invoices, payments, rowsOf } from "@prokura/db";
import { eq, sql } from "drizzle-orm";
import { among } from "../../among";
import { restoreBooks } from "../../bank/transactions/revert";
import { bookAll, standing } from "../../ledger/journal";
import { postReversal } from "../../ledger/rules";
import { sendingsOf } from "../../sending/sendings";
import { rebalanceAll } from "../payments/balance";
import { type Claim, loadClaims } from "../payments/claim";
import { asImport, inChunks } from "./store";

function refuseAsBuiltOn(number: string, what: Text): never {
  refuse("builtOn", {
    de: `Der Import lässt sich nicht zurücknehmen: Zu ${number} ${what.de}`,
    en: `The import cannot be taken back: ${number} ${what.en}`,
  });
}

async function requireUntouched(context: Context, importId: string, ids: string[]): Promise<void> {
  const [found] = await rowsOf<{ number: string; later: string | null }>(
    context.tx,
    sql`select ours.number, later.number as later from invoices ours
        join invoices later on later.corrects_id = ours.id and later.import_id is distinct from ours.import_id
        where ours.import_id = ${importId} limit 1`,
  );
  if (found)
    refuseAsBuiltOn(found.number, {
      de: `gibt es inzwischen ${found.later}.`,
      en: `has since been corrected by ${found.later}.`,
    });
  const [mailedId] = [...(await sendingsOf(context, ids))].find(([, mails]) => mails.length > 0) ?? [];
  if (!mailedId) return;
  const [mailed] = await context.tx
    .select({ number: invoices.number })
    .from(invoices)
    .where(eq(invoices.id, mailedId));
  refuseAsBuiltOn(mailed?.number ?? "", {
    de: "gibt es inzwischen eine E-Mail oder Mahnung.",
    en: "has since had an email or a reminder.",
  });
}

/** Each entry is answered on its own days, as a mistake. */
async function reverse(context: Context, claims: Claim[], revision: number): Promise<void> {
  const { tx } = context;
  const made = claims.flatMap(({ invoice, entries }) => {
    const since = standing(entries).filter((entry) => entry.revision >= revision);
    if (since.every((entry) => entry.revision === revision)) return since;
    return refuseAsBuiltOn(invoice.number, {
      de: "wurde inzwischen etwas gebucht, etwa eine Zahlung. Nehmen Sie zuerst das zurück.",
      en: "has since had something booked, such as a payment. Undo that first.",
    });
  });
  const paymentIds = made.flatMap(({ paymentId }) => paymentId ?? []);
  const [matched] = await rowsOf<{ number: string; transaction: number }>(
    tx,
    sql`select invoices.number, transactions.number as transaction from matches
        join payments on payments.id = payment_id join invoices on invoices.id = invoice_id
        join transactions on transactions.id = transaction_id where ${among(sql`payment_id`, paymentIds)} limit 1`,
  );
  if (matched) {
    refuseAsBuiltOn(matched.number, {
      de: `gehört inzwischen der Umsatz U-${matched.transaction}. Heben Sie zuerst diese Zuordnung auf, oder nehmen Sie den Kontoauszug zurück.`,
      en: `has since been matched to transaction U-${matched.transaction}. Take that match away first, or take the statement back.`,
    });
  }
  const answers = (await tx.select().from(payments).where(among(payments.id, paymentIds))).map(
    ({ id, createdAt, amount, euros, ...payment }) => {
      return { ...payment, id: crypto.randomUUID(), reversesId: id, amount: 0 - amount, euros: 0 - euros };
    },
  );
  await inChunks(answers, (some) => tx.insert(payments).values(some));
  const answerTo = new Map(answers.map(({ id, reversesId }): [string | null, string] => [reversesId, id]));
  await bookAll(
    context,
    made.map(({ id, createdAt, paymentId, postings, ...entry }) => {
      return {
        ...entry,
        reversesId: id,
        paymentId: answerTo.get(paymentId),
        postings: postReversal(postings),
      };
    }),
  );
}

async function takeBack(context: Context, changes: Change[]): Promise<void> {
  const { tx } = context;
  const inTables = (...names: string[]): Change[] =>
    changes.filter(({ tableName }) => names.includes(tableName));
  const [importId = refuseAsNotFound()] = rowIdsOf(inTables("invoice_imports"));
  const [found] = await tx.select().from(invoiceImports).where(eq(invoiceImports.id, importId));
  if (found?.isTakenBack !== false) {
    refuse("alreadyUndone", {
      de: "Dieser Import ist zurückgenommen. Importieren Sie die Rechnungen noch einmal, wenn Sie sie brauchen.",
      en: "This import has been taken back. Import the invoices again if you need them.",
    });
  }
  const isOurs = eq(invoices.importId, importId);
  const rows = await tx
    .select({ id: invoices.id, correctsId: invoices.correctsId })
    .from(invoices)
    .where(isOurs);
  const ids = new Set(rows.map(({ id }) => id));
  await requireUntouched(context, importId, [...ids]);

  const banked = inTables("transactions", "matches");
  if (banked.length > 0) await restoreBooks.run(context, banked);
  await tx.update(invoiceImports).set({ isTakenBack: true }).where(eq(invoiceImports.id, importId));
  const claimIds = [...new Set(rows.map(({ id, correctsId }) => correctsId ?? id))];
  await asImport(context, async () => {
    await inChunks(claimIds, async (some) =>
      reverse(context, await loadClaims(context, some), changes[0]?.revision ?? 0),
    );
    await tx.delete(invoices).where(isOurs);
    await inChunks(
      claimIds.filter((id) => !ids.has(id)),
      async (some) => rebalanceAll(context, await loadClaims(context, some)),
    );
  });
}

export const takeImportBack: Revert = {
  kind: "compensate",
  outcome: {
    de: "Die Rechnungen werden entfernt und ihre Buchungen storniert. Ihre Nummern sind dann wieder frei. Die Kunden bleiben.",
    en: "The invoices are removed and their entries reversed. Their numbers are then free again. The clients stay.",
  },
  run: takeBack,
};
