// Sample data: the first year of an invented UG, taxed quarterly on agreed amounts.
// The table below was worked out from the fact sheet, apart from the product. It is model-labelled.

/** Day, euros, party, memo, and what a person makes of it. A row without that is left to the product. */
// biome-ignore format: a table
export const bank = [
  ["02-12", 600, "Anna Weber", "Stammeinlage", { category: "shareCapital" }],
  ["02-13", 150, "Ben Kaya", "Stammeinlage erste Rate", { category: "shareCapital" }],
  ["02-20", 10_000, "Anna Weber", "Gesellschafterdarlehen", { category: "shareholderLoan" }],
  ["03-02", -150, "Landesjustizkasse Chemnitz", "Kassenzeichen 7712-26"],
  ["03-20", -2998.8, "Foto Lindwurm", "Kamera", { category: "equipment" }],
  ["04-08", 9520, "Acme GmbH", "Rechnung RE-2026-0001"],
  ["04-10", -974.3, "Finanzamt Dresden-Nord", "USt 1. Quartal 2026"],
  ["04-15", -595, "Technik Sauer", "Bildschirm", { category: "smallEquipment" }],
  ["05-04", -119, "Ben Kaya", "Erstattung Büromaterial"],
  ["05-12", 117, "Stripe Payments Europe Ltd", "STRIPE K7Q2M1"],
  ["06-03", -84.45, "Plotline Inc", "Kartenzahlung 100,00 USD inkl. 1,45 EUR Auslandseinsatzentgelt"],
  ["06-18", -107, "Gasthaus Elbblick", "Essen mit Acme", { category: "meals", vat: "vat7" }],
  ["07-20", 83, "Finanzamt Dresden-Nord", "Erstattung USt 2. Quartal 2026"],
  ["08-14", 172.5, "PayPal Europe S.a.r.l. et Cie S.C.A", "ABBUCHUNG VOM PAYPAL-KONTO"],
  ["09-05", -119, "Funkwelle GmbH", "Mobilfunk", { category: "phone", businessShare: 60 }],
  ["10-05", 980, "Harbor Labs Inc", "Invoice RE-2026-0002 1.100,00 USD"],
  ["10-09", -17.1, "Finanzamt Dresden-Nord", "USt 3. Quartal 2026"],
  ["11-02", -300, "Anna Weber", "Erstattung Notar"],
  ["11-26", -800, "AOK Plus", "Beiträge 11/2026", { category: "socialSecurity" }],
  ["11-30", -1400, "Jonas Riedel", "Gehalt November 2026", { category: "salaries" }],
  ["12-10", -200, "Finanzamt Dresden-Nord", "Lohnsteuer 11/2026", { category: "wageTax" }],
  ["12-23", -800, "AOK Plus", "Beiträge 12/2026", { category: "socialSecurity" }],
  ["12-30", -1400, "Jonas Riedel", "Gehalt Dezember 2026", { category: "salaries" }],
];

export const stripe = `id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Description
txn_1,charge,ch_1,119.00,2.00,117.00,eur,2026-05-05 09:00,Onlinekurs
txn_2,payout,po_1,-117.00,0.00,-117.00,eur,2026-05-11 06:00,STRIPE PAYOUT
`;

export const paypal = `"Datum","Uhrzeit","Zeitzone","Name","Typ","Status","Währung","Brutto","Gebühr","Netto","Transaktionscode","Zugehöriger Transaktionscode","Guthaben"
"03.08.2026","10:00:00","CEST","Lea Brandt","Website-Zahlung","Abgeschlossen","EUR","238,00","-6,00","232,00","1AB","","232,00"
"10.08.2026","10:00:00","CEST","Lea Brandt","Rückzahlung","Abgeschlossen","EUR","-59,50","0,00","-59,50","2CD","1AB","172,50"
"13.08.2026","10:00:00","CEST","","Allgemeine Abbuchung","Abgeschlossen","EUR","-172,50","0,00","-172,50","3EF","","0,00"
`;

export const payroll = {
  grossWages: 2000,
  employerShare: 400,
  wageTax: 200,
  socialSecurity: 800,
  netPay: 1400,
};

export const returns = {
  // Notary 47.90 (the VAT in the cap of 300), office supplies 19.00, camera 478.80. 1,520.00 - 545.70
  "2026-Q1": { 81: 8000, 66: 545.7, 83: 974.3 },
  // Stripe's sale of 119 and its fee of 2; 100 USD at 1.25; screen 95.00, meal 7.00. 19.00 - 102.00
  "2026-Q2": { 81: 100, 46: 2, 47: 0.38, 84: 80, 85: 15.2, 66: 102, 67: 15.58, 83: -83 },
  // PayPal's 238.00 less 59.50; 1,100 USD at 1.10; 60% of the phone's 19.00. 28.50 - 11.40
  "2026-Q3": { 81: 150, 45: 1000, 66: 11.4, 83: 17.1 },
  "2026-Q4": { 81: 3000, 83: 570 },
};

/** Sales of 8,000 + 100 + 150 + 1,000 + 3,000, less the costs from 2150 to 4970 below. */
export const profit = { income: 12_250, expenses: 6724.55, result: 5525.45 };

/** By SKR03 on 31 December, without VAT and money. A credit is negative. */
export const accounts = {
  490: 2220, // The camera's 2,520, less ten months of 30
  730: -10_000,
  800: -1000,
  820: 250, // Ben's 400, less 150
  970: -500,
  1381: 197.6, // The court's 150 above the cap, and 40% of the phone bill
  1400: 3570,
  1741: -200, // December's wage tax
  2150: 23, // 3 on the card, 20 on the invoice in dollars
  2309: 252.1,
  4120: 4000,
  4130: 800,
  4650: 70,
  4654: 30,
  4830: 300,
  4855: 500,
  4920: 60,
  4930: 100,
  4955: 500,
  4964: 80,
  4970: 9.45, // Stripe 2.00, the card 1.45, PayPal 6.00
  8338: -1000,
  8400: -11_250,
};

export const balanceSheet = {
  "At the bank": 11_557.85,
  "Owed by clients": 3570,
  "Owed by shareholders": 197.6,
  "Total assets": 17_545.45,
  Equity: 6275.45, // 750 paid in, and the year's profit
  "VAT to be paid": 570,
  "Total equity and liabilities": 17_545.45,
};
