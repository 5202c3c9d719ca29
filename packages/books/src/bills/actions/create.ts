import { type Context, dayOf, defineAction, field, plainForm, refuse } from "@prokura/core";
import type { Receipt, Vendor } from "@prokura/db";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { matchBill } from "../../bank/matching";
import { restoreBooks } from "../../bank/transactions/revert";
import { ownPurposesOf } from "../../chart/own";
import { receiptRef } from "../../receipts/find";
import { readNewBill } from "../../sentences/bills";
import { lookUpVendor, vendorField, vendorRef } from "../../vendors/find";
import { oneLine, vendorOfDocument } from "../../vendors/from-document";
import { addVendor, ibanSource } from "../../vendors/store";
import { billForm, type Given, termsForm } from "../form";
import { usualPurpose, valuesOfReceipt } from "../from-receipt";
import { findOriginal } from "../original";
import { billReport, shownBill } from "../shown";
import { addBill } from "../store";
import { readValues } from "../values";

type Input = Given & { vendor?: string; receipt?: string };

const countryForm = plainForm({
  vendorCountry: field.country({
    label: { de: "Land eines neuen Lieferanten", en: "Country of a new vendor" },
    help: { de: "Leer für Deutschland.", en: "Leave empty for Germany." },
    optional: true,
  }),
});

async function vendorFor(context: Context, given: Input, receipt?: Receipt): Promise<Vendor> {
  const merchant = oneLine(receipt?.merchant);
  if (!given.vendor && receipt && merchant) return vendorOfDocument(context, merchant, receipt.reading);
  const name = oneLine(given.vendor);
  if (!name) {
    const message = { de: "Geben Sie an, von wem die Rechnung ist.", en: "Say whom the bill is from." };
    refuse("vendorNeeded", message, { field: "vendor" });
  }
  const known = await lookUpVendor(context, name);
  if (known) return known;
  const { vendorCountry: country } = countryForm.read(given);
  if (!country && !given.vat && (termsForm.read(given).currency ?? "EUR") !== "EUR") {
    const message = {
      de: `In welchem Land sitzt ${name}? Davon hängt ab, wer die Umsatzsteuer schuldet.`,
      en: `In which country is ${name}? It decides who owes the VAT.`,
    };
    refuse("countryNeeded", message, { field: "vendorCountry" });
  }
  const { iban = null } = billForm().read({ iban: given.iban });
  return addVendor(context, { name, country, iban, ibanFrom: ibanSource(context, iban) });
}

export const createBill = defineAction({
  id: "bill.create",
  label: { de: "Eingangsrechnung erfassen", en: "Record a bill" },
  summary: {
    de: "Eine erhaltene Rechnung eines Lieferanten als Eingangsrechnung erfassen",
    en: "Record a bill received from a supplier",
  },
  instructions:
    "Needs vendor and amount, or an uploaded receipt, whose values then apply. An unknown vendor is added. It stays a draft until a person confirms or pays it. Pass on `warnings`.",
  collidesWith: {
    "invoice.create": {
      de: "Möchten Sie eine Rechnung an einen Kunden schreiben oder eine erhaltene Rechnung erfassen?",
      en: "Do you want to invoice a client, or record a bill that you have received?",
    },
  },
  roles: bookkeepers,
  input: z.strictObject({
    vendor: vendorRef.optional(),
    receipt: receiptRef.optional(),
    ...(termsForm.input as z.ZodObject).shape,
    ...(billForm().input as z.ZodObject).shape,
    ...(countryForm.input as z.ZodObject).shape,
  }) as z.ZodType<Input>,
  fromSentence: readNewBill,
  form: async (context) => [
    vendorField({ mayBeNew: true }),
    ...billForm("EUR", await ownPurposesOf(context)).view({}),
    ...countryForm.view({}),
  ],
  writes: true,
  risk: "low",
  confirmation: "execute",
  revert: restoreBooks,

  async run(context, given) {
    const receipt = given.receipt ? await findOriginal(context, given.receipt) : undefined;
    const vendor = await vendorFor(context, given, receipt);
    const { issuedOn = receipt?.issuedOn ?? dayOf(new Date()) } = billForm("EUR").read({
      issuedOn: given.issuedOn,
    });
    const purpose = await usualPurpose(context, vendor, issuedOn);
    const stated = receipt ? valuesOfReceipt(receipt, vendor, purpose) : {};
    const values = await readValues(context, given, stated, { seller: vendor, purpose });
    // This action has no card, so only what a person has typed themselves is booked at once.
    const isTyped = context.actor.via === "form" && !receipt;
    const { id } = await addBill(context, vendor, values, isTyped ? "open" : "draft");
    if (isTyped) await matchBill(context, { id }, { isNew: true });
    return shownBill(context, id);
  },
  report: billReport,
});
