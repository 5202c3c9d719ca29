import { type AuditNote, type Context, isRefusal, refuse, type Text, writing } from "@prokura/core";
import type { Receipt } from "@prokura/db";
import { refuseIfTooLarge } from "@prokura/services";
import { linkReceipt } from "../bank/matching/link-receipt";
import { findTransaction } from "../bank/transactions/find";
import { draftBillFrom } from "../bills/from-receipt";
import { isCompany } from "../invoices/import/from-document";
import { offThread } from "../reading/off-thread";
import { addReceipt, receiptWith } from "../receipts/add";
import { resolveDoubt } from "../receipts/doubt";
import { findReceipt } from "../receipts/find";
import { linksOfReceipt, matchAndSort, sortAgain } from "../receipts/links";
import { loadSeller } from "../settings/load";
import { type Ending, inStep, noteOnUpload, progressOf, type Run } from "./run";
import { previewOwnInvoice } from "./take-own-invoices";

const noBill = {
  de: "Eine Eingangsrechnung wurde daraus nicht: Lieferant, Datum oder Betrag fehlen, sie ist schon erfasst, oder Sie haben sie selbst ausgestellt.",
  en: "No bill was made of it: vendor, date or total is missing, it is recorded already, or you issued it yourself.",
};

/** Makes it a receipt, and then what it was dropped for. If that is refused, the receipt stays. */
export async function takeDocument(run: Run): Promise<Ending> {
  const receiptId = run.upload.receiptId ?? (await keep(run, run.upload.bytes ?? new Uint8Array()));
  if (typeof receiptId !== "string") return receiptId;
  const problem = await putToUse(run, receiptId).catch((error): Text | undefined => {
    if (!isRefusal(error)) throw error;
    return error.problems[0]?.message;
  });
  return { state: "read", problem: problem ?? null };
}

/** In the history it is the uploader's, done by a job. */
function write<Result>(
  run: Run,
  entry: AuditNote,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return writing(run.platform, run.access, { ...entry, userId: run.upload.userId }, work);
}

/** An e-invoice that the company has issued itself is no receipt, and ends in the preview of an import. */
async function keep(run: Run, bytes: Uint8Array): Promise<string | Ending> {
  const { platform, access, upload } = run;
  refuseIfTooLarge(bytes.length);
  const known = await recognise(run, bytes);
  if (known) return known;

  const input = { bytes, mayBeStatement: upload.transactionId !== null };
  const file = await offThread(platform, "receiptFile", input, progressOf(run));
  const mayBeOwn = file.reading.readBy === "xml" && !upload.transactionId;
  if (mayBeOwn && isCompany((await inStep(run, loadSeller)).company, file.reading.seller))
    return previewOwnInvoice(run, file);
  const reading = await resolveDoubt(platform, access.actor, file, upload.id);
  return write(run, { action: "receipt.upload", amountsTo: "receipt.update" }, async (context) => {
    const receiptId = await addReceipt(context, { ...file, reading, bytes, fileName: upload.name });
    if (!upload.transactionId) await matchAndSort(context, receiptId);
    await noteOnUpload(context, upload.id, { receiptId, kind: "document", readBy: reading.readBy });
    return receiptId;
  }).catch(async (error) => {
    // The same file may have been read beside this one, and an original has only one receipt.
    return (await recognise(run, bytes)) ?? Promise.reject(error);
  });
}

function recognise(run: Run, bytes: Uint8Array): Promise<string | undefined> {
  return inStep(run, async (context) => {
    const receiptId = await receiptWith(context, bytes);
    if (receiptId)
      await noteOnUpload(context, run.upload.id, { receiptId, kind: "document", isRepeat: true });
    return receiptId;
  });
}

async function putToUse(run: Run, receiptId: string): Promise<undefined> {
  const { transactionId, place } = run.upload;
  const receiptIn = (context: Context): Promise<Receipt> => findReceipt(context, receiptId);
  const { transactions, bill, isToPay } = await inStep(run, async (context) => ({
    ...(await linksOfReceipt(context, receiptId)),
    isToPay: asksForTransfer(await receiptIn(context)),
  }));
  if (transactionId) {
    if (transactions.some(({ id }) => id === transactionId)) return;
    await write(run, { action: "receipt.link_transaction" }, async (context) => {
      const transaction = await findTransaction(context, transactionId);
      await linkReceipt(context, await receiptIn(context), transaction);
      await sortAgain(context, [transaction]);
    });
  } else if (!bill && (place === "bills" || (place === "chat" && isToPay && transactions.length === 0))) {
    await write(run, { action: "bill.create" }, async (context) => {
      if (!(await draftBillFrom(context, await receiptIn(context)))) refuse("noBill", noBill);
    });
  }
}

/** Unlike a till receipt, a credit note, or an invoice that is paid or will be collected. */
function asksForTransfer({ gross, reading: { due, dueOn, payment } }: Receipt): boolean {
  const isTransfer = payment.means ? payment.means === "transfer" : Boolean(payment.iban || dueOn);
  return isTransfer && (gross ?? 0) > 0 && (due ?? 1) > 0;
}
