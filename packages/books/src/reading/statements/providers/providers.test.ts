import { describe, expect, it } from "vitest";
import { read, refusalOf } from "../fixtures";

async function rowsOf(file: string): Promise<string[]> {
  const { entries } = await read(file);
  return entries.map(({ date, amountCents, currency, feeCents, euroCents, movement, party }) =>
    [date, amountCents, currency, feeCents, euroCents && `=${euroCents}`, movement, party]
      .filter(Boolean)
      .join(" "),
  );
}

describe("Stripe", () => {
  it("balance history: fees either way, disputes, payouts on arrival, and days as in Germany", async () => {
    const file = `id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Available On (UTC),Description
txn_1,charge,ch_1,"119,00","2,00","117,00",eur,2026-06-30 22:30,2026-07-07 00:00,Kurs
txn_2,payment,py_2,"50,00","1,00","49,00",eur,2026-11-30 22:30,2026-12-07 00:00,
txn_3,refund,re_3,"-119,00","-2,00","-117,00",eur,2026-11-30 23:10,2026-11-30 23:10,REFUND FOR CHARGE (Kurs)
txn_4,adjustment,du_4,"-50,00","20,00","-70,00",eur,2026-12-02 08:00,2026-12-02 08:00,Chargeback withdrawal for py_2
txn_5,stripe_fee,,"-0,70","0,00","-0,70",eur,2026-12-03 08:00,2026-12-03 08:00,Billing - Usage Fee
txn_6,payout,po_6,"-10,00","0,00","-10,00",eur,2026-12-04 01:00,2026-12-07 00:00,STRIPE PAYOUT
txn_7,transfer,tr_7,"-5,00","0,00","-5,00",eur,2026-12-05 01:00,2026-12-05 01:00,
`;
    expect(await rowsOf(file)).toEqual([
      "2026-07-01 11900 EUR -200 sale Stripe",
      "2026-11-30 5000 EUR -100 sale Stripe",
      "2026-12-01 -11900 EUR 200 refund Stripe",
      "2026-12-02 -5000 EUR -2000 refund Stripe",
      "2026-12-03 -70 EUR fee Stripe",
      "2026-12-07 -1000 EUR transfer Stripe",
      "2026-12-05 -500 EUR Stripe",
    ]);
    expect(await rowsOf(file.replace("2026-06-30 22:30", "46203.9375"))).toEqual(await rowsOf(file));
  });

  it("the itemized reports", async () => {
    const activity = `balance_transaction_id,created,available_on,currency,gross,fee,net,reporting_category,description,customer_name
txn_1,2026-11-02 23:30:00,2026-11-09 01:00:00,eur,119.00,2.00,117.00,charge,Kurs,Ida Sommer
txn_2,2026-11-03 10:00:00,2026-11-03 10:00:00,eur,119.00,-20.00,139.00,dispute_reversal,,Ida Sommer
`;
    expect(await rowsOf(activity)).toEqual([
      "2026-11-02 11900 EUR -200 sale Ida Sommer",
      "2026-11-03 11900 EUR 2000 refund Ida Sommer",
    ]);
    const payouts = `payout_id,effective_at,currency,gross,fee,net,reporting_category,balance_transaction_id,description,payout_status
po_1,2026-11-09 01:00:00,eur,117.00,0.00,117.00,payout,txn_3,STRIPE PAYOUT,paid
`;
    expect(await rowsOf(payouts)).toEqual(["2026-11-09 -11700 EUR transfer Stripe"]);
  });

  const payments = `id,Created date (UTC),Amount,Amount Refunded,Currency,Captured,Converted Amount,Converted Amount Refunded,Converted Currency,Description,Fee,Refunded date (UTC),Status,Customer Email
ch_1,2026-11-02 09:00:00,100.00,50.00,usd,true,86.00,43.00,eur,Kurs,3.05,2026-11-20 10:00:00,Paid,ida@example.com
ch_2,2026-11-03 09:00:00,119.00,0.00,eur,false,,,,Kurs,0.00,,Failed,tom@example.com
ch_3,2026-11-04 09:00:00,119.00,0.00,eur,false,119.00,0.00,eur,Kurs,0.00,,Uncaptured,tom@example.com
`;
  it("payments: in the balance's currency, a refund on its own day, and nothing that failed", async () => {
    expect(await rowsOf(payments)).toEqual([
      "2026-11-02 8600 EUR -305 sale ida@example.com",
      "2026-11-20 -4300 EUR refund ida@example.com",
    ]);
    expect(await refusalOf(payments.replace("2026-11-20 10:00:00", ""))).toContain("The refund has no date");
  });

  it("payouts", async () => {
    const file = `id,Amount,Created (UTC),Currency,Arrival Date (UTC),Status,Type,Description
po_1,117.00,2026-11-06 01:00,eur,2026-11-09 00:00,paid,bank_account,STRIPE PAYOUT
po_2,50.00,2026-11-13 01:00,eur,2026-11-16 00:00,failed,bank_account,STRIPE PAYOUT
`;
    expect(await rowsOf(file)).toEqual(["2026-11-09 -11700 EUR transfer Stripe"]);
  });
});

describe("PayPal", () => {
  it("the English activity download", async () => {
    const file = `Date,Time,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Reference Txn ID
11/13/2026,09:00:00,CET,Ida Sommer,Express Checkout Payment,Reversed,CHF,100.00,-3.00,97.00,A1,
11/13/2026,09:00:02,CET,,General Currency Conversion,Completed,EUR,101.00,0.00,101.00,A2,A1
11/13/2026,09:00:02,CET,,General Currency Conversion,Completed,CHF,-97.00,0.00,-97.00,A3,A1
11/14/2026,09:00:00,CET,Lumen Inc,General Authorization,Completed,EUR,-20.00,0.00,-20.00,B1,
11/14/2026,09:00:00,CET,Lumen Inc,PreApproved Payment Bill User Payment,Completed,EUR,-20.00,0.00,-20.00,B2,
11/14/2026,09:00:00,CET,,Bank Deposit to PP Account,Pending,EUR,20.00,0.00,20.00,B3,B2
11/15/2026,09:00:00,CET,Lumen Inc,Payment Refund,Completed,EUR,20.00,0.00,20.00,B4,B2
11/16/2026,09:00:00,CET,Ida Sommer,Hold on Balance for Dispute Investigation,Pending,EUR,-50.00,0.00,-50.00,C1,
11/17/2026,09:00:00,CET,Ida Sommer,Chargeback,Completed,EUR,-50.00,0.00,-50.00,C2,
11/17/2026,09:00:00,CET,,Chargeback Fee,Completed,EUR,-16.00,0.00,-16.00,C3,
11/18/2026,09:00:00,CET,Ida Sommer,Chargeback Reversal,Completed,EUR,50.00,0.00,50.00,C4,
11/19/2026,09:00:00,CET,Tom Winter,General Payment,Completed,EUR,15.00,0.00,15.00,D1,
`;
    expect(await rowsOf(file)).toEqual([
      "2026-11-13 10000 CHF -300 =10100 sale Ida Sommer",
      "2026-11-13 10100 EUR transfer PayPal",
      "2026-11-13 -9700 CHF =-10100 transfer PayPal",
      "2026-11-14 -2000 EUR Lumen Inc",
      "2026-11-14 2000 EUR transfer PayPal",
      "2026-11-15 2000 EUR Lumen Inc",
      "2026-11-16 -5000 EUR transfer Ida Sommer",
      "2026-11-17 -5000 EUR refund Ida Sommer",
      "2026-11-17 -1600 EUR fee PayPal",
      "2026-11-18 5000 EUR refund Ida Sommer",
      "2026-11-19 1500 EUR Tom Winter",
    ]);
  });

  it("the German monthly statement, whose description is the type", async () => {
    const file = `Datum,Uhrzeit,Zeitzone,Beschreibung,Währung,Brutto,Entgelt,Netto,Guthaben,Transaktionscode,Name,Name der Bank,Bankkonto,Rechnungsnummer
02.11.2026,09:00:00,Europe/Berlin,Website-Zahlung,EUR,"119,00","-2,00","117,00","117,00",A1,Ida Sommer,,,1042
03.11.2026,09:00:00,Europe/Berlin,Rückzahlung,EUR,"-59,50","0,80","-58,70","58,30",A2,Ida Sommer,,,1042
04.11.2026,09:00:00,Europe/Berlin,Allgemeine Abbuchung – Bankkonto,EUR,"-58,30","0,00","-58,30","0,00",A3,,Beispielbank,2051,
`;
    expect(await rowsOf(file)).toEqual([
      "2026-11-02 11900 EUR -200 sale Ida Sommer",
      "2026-11-03 -5950 EUR 80 refund Ida Sommer",
      "2026-11-04 -5830 EUR transfer PayPal",
    ]);
    expect((await read(file)).accounts).toMatchObject([{ isBalanced: true, closing: { amountCents: 0 } }]);
  });
});
