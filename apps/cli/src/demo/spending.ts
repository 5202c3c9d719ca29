import { receiveUpload } from "@prokura/books";
import { runAction } from "@prokura/core";
import { renderPdf } from "@prokura/services/pdf";
import type { Person } from "@prokura/signoff";
import type { Cast } from "./cast";
import { daysAgo } from "./founding";
import type { Stage } from "./stage";

export const bankAccount = "Geschäftskonto";
/** Specimens. */
const ibans = { own: "DE89370400440532013000", vendor: "DE02120300000000202051" };

/** Money out is negative. Without a category it is left to the categoriser. */
type Payment = [age: number, party: string, memo: string, euros: number, category?: string];

const ofGmbh: Payment[] = [
  [62, "Beispiel Gewerbehof GmbH", "Miete Halle 4", -1190, "rent"],
  [55, "Beispiel Stadtwerke AG", "Durchflussmesser DM 40", 8853.6],
  [32, "Beispiel Gewerbehof GmbH", "Miete Halle 4", -1190, "rent"],
  [20, "Telekom Deutschland GmbH", "Mobilfunk", -47.6],
  [14, "Beispiel Werkzeug KG", "Drehmomentschlüssel", -214.2, "smallEquipment"],
  [9, "Muster Papierhaus GmbH", "Kartenzahlung", -23.8],
  [6, "Gasthaus zum Beispiel", "Kartenzahlung", -86.5],
  [2, "Beispiel Gewerbehof GmbH", "Miete Halle 4", -1190],
];

const ofFreelancer: Payment[] = [
  [12, "DB Fernverkehr AG", "Fahrkarte Leipzig – Berlin", -39.9, "fares"],
  [8, "Farid Mustermann", "Privatentnahme", -400],
];

/** A month to review, bills to pay, and two dropped files that the worker reads. */
export async function fillSpending(stage: Stage, { owner, freelancer }: Cast): Promise<void> {
  await enter(stage, freelancer.company, ofFreelancer);
  await enter(stage, owner.company, ofGmbh);
  await matchPayment(stage, owner.company);
  await fillBills(stage, owner.company);
  await drop(stage, owner.company, "Kassenbon.pdf", await tillSlip());
  await drop(stage, owner.company, "Umsätze.csv", statement());
}

async function enter({ act }: Stage, company: Person, payments: Payment[]): Promise<void> {
  await act(company, "bank.add_account", { name: bankAccount, iban: ibans.own });
  for (const [age, party, memo, euros, category] of payments) {
    const money = { amount: Math.abs(euros), direction: euros < 0 ? "out" : "in" };
    await act(company, "transaction.create", {
      account: bankAccount,
      bookedOn: daysAgo(age),
      party,
      memo,
      category,
      ...money,
    });
  }
}

/** Its month is to be closed, and no worker may be running. One that is may have been quicker, hence no `act`. */
async function matchPayment({ act, platform }: Stage, company: Person): Promise<void> {
  const listed = await act(company, "invoice.list", { client: "Beispiel Stadtwerke AG", status: "paid" });
  const documents = (listed as { data?: { invoices: { number: string }[] } }).data?.invoices[0]?.number;
  const input = { transaction: "U-2", documents };
  await runAction(platform, company, { action: "transaction.link_invoice", input });
}

async function fillBills({ act }: Stage, company: Person): Promise<void> {
  await act(company, "bill.create", {
    vendor: "Muster Elektronik GmbH",
    reference: "ME-20418",
    issuedOn: daysAgo(4),
    amount: 2142,
    category: "goods",
    iban: ibans.vendor,
    paymentDays: 30,
    cashDiscountPercent: 2,
    cashDiscountDays: 10,
  });
  await act(company, "bill.create", {
    vendor: "Beispiel Werbung GbR",
    reference: "0117",
    issuedOn: daysAgo(18),
    amount: 595,
    category: "advertising",
    paymentDays: 14,
  });
}

export const germanDay = (age: number): string => daysAgo(age).split("-").reverse().join(".");

function tillSlip(): Promise<Uint8Array> {
  const lines = [
    `Datum: ${germanDay(9)}`,
    "Kopierpapier 23,80",
    "Netto 20,00",
    "MwSt 19 % 3,80",
    "Summe EUR 23,80",
  ];
  return renderPdf({
    title: "Muster Papierhaus GmbH",
    language: "de",
    footer: "Erfundener Beispielbeleg",
    createdAt: new Date(),
    blocks: [{ kind: "paragraph", text: lines.join("\n") }],
  });
}

function statement(): Uint8Array {
  const rows = [
    "Auftragskonto;Buchungstag;Empfänger;Verwendungszweck;Betrag",
    `${ibans.own};${germanDay(1)};Beispiel Werbung GbR;Rechnung 0117;-595,00`,
    `${ibans.own};${germanDay(1)};Beispiel Bank;Kontoführung;-9,90`,
  ];
  return Buffer.from(rows.join("\r\n"));
}

export async function drop(
  { platform }: Stage,
  company: Person,
  name: string,
  bytes: Uint8Array,
  place = "bank",
): Promise<void> {
  const file = { drop: { name, place }, size: bytes.length, read: async () => bytes };
  await receiveUpload(platform, company, file);
}
