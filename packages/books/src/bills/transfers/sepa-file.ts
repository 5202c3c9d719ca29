import { type DocumentType, refuseAsNotFound, type Transfer } from "@prokura/core";
import { Document } from "sepa";

export const bareIban = (iban: string): string => iban.replaceAll(" ", "");

/** Each payment is booked singly, so that the statement names its end-to-end id. */
export const sepaFile: DocumentType<Transfer> = {
  kind: "sepa",
  title: { de: "SEPA-Datei (pain.001.001.09)", en: "SEPA file (pain.001.001.09)" },
  fileName: "SEPA",
  nameOf: ({ executeOn, payments }) => `SEPA-${executeOn}-${payments[0]?.endToEndId}.xml`,
  contentType: "application/xml",
  applies: ({ from }) => from !== undefined,

  async render({ from = refuseAsNotFound(), executeOn, payments }, { at, fingerprint }) {
    const file = new Document("pain.001.001.09");
    // A bank knows a file that is handed in twice by this id.
    Object.assign(file.grpHdr, { id: fingerprint.slice(0, 24), created: at, initiatorName: from.name });
    const order = Object.assign(file.createPaymentInfo(), {
      // The library writes the day as the server's clock has it.
      requestedExecutionDate: new Date(`${executeOn}T12:00`),
      debtorName: from.name,
      debtorIBAN: bareIban(from.iban),
    });
    file.addPaymentInfo(order);
    for (const { endToEndId, payee, account, amount, memo } of payments) {
      order.addTransaction(
        Object.assign(order.createTransaction(), {
          end2endId: endToEndId,
          creditorName: payee,
          creditorIBAN: bareIban(account.iban),
          amount: amount / 100,
          remittanceInfo: memo,
        }),
      );
    }
    return new TextEncoder().encode(file.toString());
  },
};
