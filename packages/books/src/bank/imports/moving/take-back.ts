import { type Context, type Revert, refuse, touchedColumns } from "@prokura/core";
import { type Change, type Import, importRows, imports, transactions } from "@prokura/db";
import { and, eq, exists, gt, inArray, isNotNull, not, sql } from "drizzle-orm";
import { refuseIfClosed } from "../../../periods/closed";
import { unmatchAll } from "../../matching/unmatch";
import { restoreBooks } from "../../transactions/revert";
import { accountIdsOf, enteredByHand, overlapping } from "../comparing/basis";
import { loadImport, sectionsOf } from "../find";
import { firstSharedDay, isListedElsewhere } from "../lists/shared-rows";
import { involvesLists } from "../lists/standing";
import { periodOf } from "../period";
import { isTaken, rowsAtOnce, within } from "../spans";
import { beginMoving, requireNoneMoving } from "./move";
import { restoreRemoved } from "./rows";

/** Asked beforehand, since a job moves all but the first rows, and could only stop halfway. */
export async function requireOpenMonths(context: Context, id: string): Promise<void> {
  const [first] = await context.tx
    .select({ day: importRows.bookedOn })
    .from(importRows)
    .where(and(within(id), isTaken))
    .orderBy(importRows.bookedOn)
    .limit(1);
  for (const day of [first?.day, await firstSharedDay(context, id)])
    if (day) await refuseIfClosed(context, day);
}

/** Matches and links go first and in this revision, where the trail has them for an undo. */
export async function removeBatch(
  context: Context,
  { id }: Import,
): Promise<{ removed: number; isFinished: boolean }> {
  await requireNoneMoving(context);
  await requireOpenMonths(context, id);
  const ofImport = and(eq(transactions.importId, id), not(isListedElsewhere(context)));
  await unmatchAll(context, ofImport);
  const removed = await context.tx.$count(transactions, ofImport);
  return { removed, isFinished: await beginMoving(context, id, "remove", removed) };
}

/** The import that a revision moved, unless it has moved again since. */
async function movedBy(context: Context, changes: Change[], status: Import["status"]): Promise<Import> {
  const change = changes.find(({ tableName }) => tableName === "imports");
  const found = change && (await loadImport(context, change.rowId, { lock: true }));
  if (found?.status === status) return found;
  refuse("alreadyUndone", { de: "Das ist schon zurückgenommen.", en: "This has been undone already." });
}

export const afterRemoval = {
  de: "Die Umsätze dieses Imports werden entfernt und ihre Buchungen storniert. Rechnungen und Eingangsrechnungen, deren Zahlung sie erfasst haben, sind wieder offen. Belege und Konten bleiben.",
  en: "This import's transactions are removed and their ledger entries reversed. Invoices and bills whose payment they recorded are open again. Receipts and accounts stay.",
};

export const revertImport: Revert = {
  kind: "compensate",
  amountsTo: "bank.remove_import",
  outcome: afterRemoval,
  run: async (context, changes) => removeBatch(context, await movedBy(context, changes, "imported")),
};

export const revertRemoval: Revert = {
  kind: "compensate",
  amountsTo: "bank.import_statement",
  outcome: {
    de: "Die Umsätze kommen mit ihren Kategorien, Zuordnungen und Belegen zurück und werden neu gebucht.",
    en: "The transactions come back with their categories, matches and receipts, and are posted again.",
  },
  async run(context, changes) {
    const found = await movedBy(context, changes, "removed");
    await requireNoneMoving(context);
    await requireOpenMonths(context, found.id);
    await requireRoomFor(context, found);
    const released = changes.filter(({ tableName }) => tableName !== "imports");
    const named = released.flatMap((change) => touchedColumns(change)[0].transactionId ?? []);
    const ids = [...new Set(named as string[])];
    for (let from = 0; from < ids.length; from += rowsAtOnce) {
      await restoreRemoved(
        context,
        and(within(found.id), inArray(importRows.id, ids.slice(from, from + rowsAtOnce))),
      );
    }
    await restoreBooks.run(context, released);
    await beginMoving(context, found.id, "restore", found.count);
  },
};

/** What has come since may hold the same payments, and only a preview can tell. */
async function requireRoomFor(context: Context, { id, revision, touchedAt }: Import): Promise<void> {
  const { tx } = context;
  const sections = await sectionsOf(context, id);
  const period = periodOf(sections);
  if (!period) return;
  const { bookedOn, amount, removed } = importRows;
  const isSame = and(
    within(id),
    eq(bookedOn, transactions.bookedOn),
    eq(amount, transactions.amount),
    isNotNull(removed),
  );
  const twins = await tx.$count(
    transactions,
    and(
      enteredByHand(accountIdsOf(sections), period),
      gt(transactions.createdAt, touchedAt),
      exists(tx.select({ one: sql`1` }).from(importRows).where(isSame)),
    ),
  );
  const isCovered = (await overlapping(context, sections)).some(
    (other) => (other.revision ?? 0) > (revision ?? 0),
  );
  // A list shares rows with imports on any account.
  const isOvertaken =
    (await involvesLists(context, sections)) &&
    (await tx.$count(imports, gt(imports.revision, revision ?? 0))) > 0;
  if (twins === 0 && !isCovered && !isOvertaken && sections.every(({ accountId }) => accountId)) return;
  refuse("importedSince", {
    de: "Das lässt sich nicht zurücknehmen, weil sich auf dem Konto für diesen Zeitraum seither etwas geändert hat und Umsätze doppelt sein könnten. Importieren Sie die Datei stattdessen noch einmal.",
    en: "This cannot be undone because the account has changed for this period since, and transactions might be doubled. Import the file again instead.",
  });
}
