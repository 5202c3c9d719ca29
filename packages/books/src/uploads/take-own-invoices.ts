import type { Text } from "@prokura/core";
import { refuseIfTooLarge } from "@prokura/services";
import { addSource } from "../invoices/import/sources";
import type { IssuedFile } from "../reading/issued-file";
import { offThread } from "../reading/off-thread";
import { loadSeller } from "../settings/load";
import { type Ending, inStep, progressOf, type Run } from "./run";

// What was dropped as invoices that the company issued elsewhere goes to that person's preview of an import.

export async function previewOwnInvoice(run: Run, { reading, contentType }: IssuedFile): Promise<Ending> {
  const { userId, name, bytes } = run.upload;
  await inStep(run, (context) => addSource(context, { userId, name, bytes, reading, contentType }));
  return { state: "read", readBy: reading.readBy, isOwnInvoice: true };
}

export async function takeOwnInvoice(run: Run): Promise<Ending> {
  const bytes = run.upload.bytes ?? new Uint8Array();
  refuseIfTooLarge(bytes.length);
  const { name, street, vatId } = (await inStep(run, loadSeller)).company;
  const input = { bytes, issuer: { name, street, vatId } };
  return previewOwnInvoice(run, await offThread(run.platform, "issuedFile", input, progressOf(run)));
}

function passedOver(sheets: number[]): Text {
  return {
    de: `Nicht gelesen, weil dort keine Rechnungen stehen: Blatt ${sheets.join(", ")}.`,
    en: `Not read, because no invoices are listed there: sheet ${sheets.join(", ")}.`,
  };
}

export async function takeInvoiceList(run: Run): Promise<Ending> {
  const { userId, name, bytes } = run.upload;
  const { lists, otherSheets } = await offThread(run.platform, "invoiceLists", bytes ?? new Uint8Array());
  await inStep(run, async (context) => {
    for (const { list, sheet } of lists)
      await addSource(context, { userId, name: sheet ? `${name} (${sheet})` : name, list });
  });
  const problem = otherSheets.length > 0 ? passedOver(otherSheets) : null;
  return { state: "read", readBy: "list", isOwnInvoice: true, problem };
}
