// Sample data: an invented freelancer who moves in on 1 July, taxed quarterly on received amounts.
// The table below was worked out from the fact sheet, apart from the product. It is model-labelled.

export const invoiceList = `Meine Rechnungen 2026
Rechnungsnummer;Datum;Kunde;Netto;USt;Brutto;Bezahlt am
2026-001;03.02.2026;Kranich AG;4.000,00;760,00;4.760,00;20.02.2026
2026-002;14.04.2026;Verlag Wendt KG;3.500,00;665,00;4.165,00;06.05.2026
2026-003;22.06.2026;Kranich AG;1.500,00;285,00;1.785,00;
Summe;;;9.000,00;1.710,00;10.710,00;
`;

export const expenseList = `Ausgaben 2026

Datum;Händler;Kategorie;Brutto;Vorsteuer;Bezahlt mit
15.01.2026;Papier Quendel;Bürobedarf;238,00;38,00;Geschäftskonto
09.03.2026;Akademie Lichtbild;Fortbildung;595,00;95,00;Geschäftskonto
12.05.2026;Pixelwerk GmbH;Software;595,00;95,00;Geschäftskonto
`;

export const opening = {
  startsOn: "2026-07-01",
  filedUntil: "2026-Q2",
  vatOwed: 570, // 665 - 95
  turnoverLastYear: 48_000,
  turnoverThisYear: 7500,
  accounts: { Geschäftskonto: 5000 },
  totals: { vatPayments: 627 }, // The first quarter's 760 - 133, paid in April
};

// biome-ignore format: a table
export const bank = [
  ["07-10", -570, "Finanzamt Dresden-Nord", "USt 2. Quartal 2026"],
  ["07-15", 1785, "Kranich AG", "Rechnung 2026-003"],
  ["08-20", -107, "Gasthaus Elbblick", "Essen mit Acme", { category: "meals", vat: "vat7" }],
  ["09-01", 7140, "Acme GmbH", "Rechnung RE-2026-0001"],
  ["09-05", -119, "Funkwelle GmbH", "Mobilfunk", { category: "phone", businessShare: 60 }],
  ["10-09", -1406.6, "Finanzamt Dresden-Nord", "USt 3. Quartal 2026"],
  ["11-02", -1000, "Mara Lindner", "Privatentnahme", { category: "private" }],
  ["12-04", 2380, "Acme GmbH", "Rechnung RE-2026-0002"],
];

export const returns = {
  // June's 1,500 is paid in July, and August's 6,000 in September. Meal 7.00, phone 11.40. 1,425.00 - 18.40
  "2026-Q3": { 81: 7500, 66: 18.4, 83: 1406.6 },
  // December's 1,000 is unpaid. The fare's 7.00. 380.00 - 7.00
  "2026-Q4": { 81: 2000, 66: 7, 83: 373 },
};

/** 17,000 received net, less 2,030 of net costs. VAT comes to nothing, since the last quarter's counts in 2026. */
export const profit = { income: 20_230, expenses: 5260, result: 14_970 };

/** By the lines of the form for 2026. */
export const euer = {
  15: 17_000, // 4,000 + 3,500 + 1,500 + 6,000 + 2,000
  17: 3230,
  34: 600, // A seventh of the camera's 4,200
  44: 60,
  46: 500,
  51: 500,
  52: 200,
  58: 253.4, // 38 + 95 + 95 + 7 + 11.40 + 7
  59: 2976.6, // 627 + 570 + 1,406.60, and 373 on 4 January (§ 11 EStG)
  64: 70,
  71: 100,
  107: 1047.6, // 1,000, and 40% of the phone bill
  108: 107, // The fare
};

export const balanceSheet = {
  "At the bank": 13_102.4,
  "Owed by clients": 1190,
  "VAT to be paid": 563, // The last quarter's 373, and 190 on the unpaid invoice
  "Total assets": 17_292.4, // With the camera's 3,000
};
