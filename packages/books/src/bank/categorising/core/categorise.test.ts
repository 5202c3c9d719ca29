import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { categories, categoriesFor, vatsFor } from "../../../categories";
import { reasonWords } from "../reason-words";
import { clerkOf, freelancer, gmbh, savingsIban } from "./fixtures";
import { countsInProfit, inProportion } from "./verdict";

/** `euros | party | memo | in a GmbH | for a freelancer, if that differs`. A `?` marks a suggestion, and `-` nothing. */
function judges(table: string) {
  const rows = table
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  it.each(rows)("%s € with %s: %s", (euros, party, memo, inGmbh, forFreelancer = inGmbh) => {
    const said = [gmbh, freelancer].map((business) => clerkOf(business).says([Number(euros), party, memo]));
    expect(said).toEqual([inGmbh, forFreelancer]);
  });
}

describe("own people and capital", () =>
  judges(`
    12500 | LINDNER, MARA        | Stammeinlage                      | shareCapital     | private
    6250  | Peter Neu            | Einlage auf Geschäftsanteil 2     | shareCapital     | private?
    5000  | Peter Neu            | Einzahlung Kapitalrücklage        | shareCapital?    | private?
    12500 | Feldstein Holding UG | Kapitaleinzahlung                 | shareCapital?    | private?
    20000 | JOERG FELD           | Darlehen gem. Vertrag vom 1.2.    | shareholderLoan  | loan?
    -2000 | Jörg Feld            | Rückzahlung Darlehen              | shareholderLoan  | loan?
    -150  | Jörg Feld            | Zinsen Gesellschafterdarlehen Q1  | interestPaid?
    3000  | Mara Lindner         |                                   | shareholderLoan? | private?
    -4200 | Mara Lindner         | Lohn/Gehalt Februar               | directorsPay     | private
    -2000 | Mara Lindner         | Privatentnahme                    | private?         | private
    -7000 | Jörg Feld            | Gewinnausschüttung 2026           | distribution     | private?
    50000 | KfW                  | Auszahlung Darlehen 123           | loan
    -600  | Kreissparkasse       | Tilgung 500,00 Zinsen 100,00      | loan?
    -3000 | Karl Schuster        | Mietkaution Büro                  | securityDeposit
    2380  | Kaution24 GmbH       | Rechnung 44 Website Mietkaution   | securityDeposit?
    -830  | Notar Dr. Klein      | Gründung, Stammkapital 25.000     | foundingCosts    | legal
    -5000 | Elbwabe GmbH         | Umbuchung                         | transfer         | -
  `));

describe("taxes", () =>
  judges(`
    -1234 | Finanzamt Dresden-Nord   | STEUERNR 201/123/45678 UMS.ST JAN.27 | vatPayments
    450   | Finanzamt Dresden        | ERSTATT. UMS.ST 12/26                | vatPayments
    -834  | Finanzamt Leipzig        | LOHNST JAN.27 SOLI EV.KIRCHST        | wageTax
    -1500 | FA Köln-Mitte            | KOERPST 1.VJ.27 SOLZ                 | corporateTax | private?
    -1500 | Finanzkasse Berlin       | EINK.ST 1.VJ 27                      | private?     | incomeTax
    -900  | Landeshauptstadt Dresden | Gewerbesteuer VZ Q1                  | tradeTax
    -1500 | Finanzamt Hamburg        | St.-Nr. 42/123/45678                 | vatPayments?
    -2068 | Finanzamt Hamburg        | USt 01/27 und LSt 01/27              | vatPayments?
    -119  | Schmidt Bau GmbH         | Rechnung 12 inkl. Umsatzsteuer       | -
  `));

describe("common payees and words", () =>
  judges(`
    -49.9 | Hetzner Online GmbH      | R0012345                                | internet
    49.9  | Hetzner Online GmbH      | Rückerstattung                          | internet
    49.9  | Hetzner Online GmbH      | Gutschrift R001                         | internet?
    -21   | PayPal Europe S.a.r.l.   | PP.1234.PP . Ihr Einkauf bei GITHUB INC | software
    -21   | PayPal Europe S.a.r.l.   | ABBUCHUNG VOM PAYPAL-KONTO              | -
    -200  | GOOGLE *ADS1234567890    |                                         | advertising
    -14   | ZOOM.US 888-799-9666     |                                         | software
    -14   | Notion Labs, Inc.        |                                         | software
    -89   |                          | VISA Debitkarte DB FERNVERKEHR AG       | fares
    -60   | Landesbank Hessen        | ARAL Station 123//Dresden/DE Debitk.1   | vehicle        | vehicle?
    -33   | AMZN Mktp DE*AB12C       |                                         | office?
    -2499 | Apple Store              | MacBook                                 | equipment?
    -23   | REWE SAGT DANKE. 4567    |                                         | otherExpenses? | private?
    -9.9  |                          | Entgeltabrechnung siehe Anlage          | bankFees
    -1400 | AOK PLUS                 | Beiträge Januar                         | socialSecurity | private?
    -1400 | Techniker Krankenkasse   | Beitrag 01/27 BNR 12345678              | socialSecurity
    -2500 | Tim Berger               | Lohn/Gehalt 02/2027                     | salaries
    2380  | Acme GmbH                | RE-2027-0004                            | sales?
    812   | Amazon Payments Europe   | Auszahlung 123                          | sales?
  `));

describe("namesakes", () =>
  judges(`
    -500 | Harald Arals                  | Danke                        | -
    -500 | Miro Kovac                    | Rechnung 12                  | software?
    -500 | Zoom Fotostudio Berlin        | Rechnung 12                  | software?
    -500 | Heise, Anna                   | Rechnung 12                  | literature?
    -500 | Hotel Software Solutions GmbH | Rechnung 12                  | lodging?
    -500 | Elektro Brandt                | Rechnung 5 Lohn und Material | salaries?
  `));

it("knows an own account by its IBAN, whatever name and memo say", () => {
  const verdict = clerkOf(gmbh).judge([5000, "Hetzner", "Rechnung 12", { partyIban: savingsIban }]);
  expect(verdict).toMatchObject({ parts: [{ category: "transfer" }], isSure: true });
  expect(reasonWords(verdict.reason).en).toBe("The other side is your account “Rücklagen”");
});

it("takes the VAT from the company that invoices", () => {
  const vatOf = (party) => clerkOf(gmbh).judge([-20, party]).parts[0].vat;
  expect(["OpenAI Ireland Ltd", "OpenAI, LLC", "Adobe Systems GmbH"].map(vatOf)).toEqual([
    "euService",
    "foreignService",
    "vat19",
  ]);
});

describe("what a person confirmed", () => {
  it("goes before what is built in, and the latest correction before earlier ones", () => {
    const clerk = clerkOf(gmbh);
    clerk.learn([-49, "Hetzner Online GmbH", "R001"], "internet");
    clerk.learn([-49, "HETZNER ONLINE", "R002"], "subcontractors");
    expect(clerk.says([-49, "Hetzner Online GmbH", "R003"])).toBe("subcontractors");
  });

  it("finds the party by its IBAN, but not by that of a card's clearing house", () => {
    const clerk = clerkOf(gmbh);
    const [direct, card] = [{ partyIban: "DE1" }, { partyIban: "DE2", bookingText: "Kartenzahlung" }];
    clerk.learn([-300, "Ida Quendel", "", direct], "subcontractors");
    clerk.learn([-30, "Laden Eins", "", card], "office");
    expect(clerk.says([-300, "Studio Q", "", direct])).toBe("subcontractors");
    expect(clerk.says([-30, "Laden Zwei", "", card])).toBe("-");
  });

  it("tells a middleman's merchants apart", () => {
    const clerk = clerkOf(gmbh);
    clerk.learn([-30, "PayPal Europe", "Ihr Einkauf bei Quendel Bedarf"], "office");
    expect(clerk.says([-45, "PayPal Europe", "Ihr Einkauf bei Quendel Bedarf"])).toBe("office");
    expect(clerk.says([-30, "PayPal Europe", "Ihr Einkauf bei Zirbel Versand"])).toBe("-");
  });

  it("tells two contracts with one party apart by their amounts", () => {
    const clerk = clerkOf(gmbh);
    for (let month = 0; month < 2; month++) {
      clerk.learn([-39, "Nordfunk AG"], "phone");
      clerk.learn([-59, "Nordfunk AG"], "internet");
    }
    expect([-39, -59, -44].map((euros) => clerk.says([euros, "Nordfunk AG"]))).toEqual([
      "phone",
      "internet",
      "internet?",
    ]);
  });

  it("does not carry over to a client's capital, a landlord's deposit or a card's fee", () => {
    const clerk = clerkOf(gmbh);
    clerk.learn([2380, "Peter Neu", "Rechnung 4"], "sales");
    clerk.learn([-900, "Karl Schuster", "Miete"], "rent");
    clerk.learn([-21, "GitHub"], "software");
    expect(clerk.says([5000, "Peter Neu", "Gesellschafterdarlehen"])).toBe("shareholderLoan");
    expect(clerk.says([-900, "Karl Schuster", "Kaution"])).toBe("securityDeposit");
    expect(clerk.judge([-0.37, "GitHub", "Auslandseinsatzentgelt"]).isSure).toBe(false);
  });

  it("is doubted for an unusual amount, and where only the assistant set it", () => {
    const clerk = clerkOf(gmbh);
    clerk.learn([-40, "Quendel Bedarf"], "office");
    clerk.learn([-40, "Zirbel Versand"], "goods", "assistant");
    expect([clerk.says([-4000, "Quendel Bedarf"]), clerk.says([-40, "Zirbel Versand"])]).toEqual([
      "office?",
      "goods?",
    ]);
  });

  it("repeats a split in proportion", () => {
    const clerk = clerkOf(freelancer);
    clerk.learn(
      [-50, "Vodafone"],
      [
        { amount: -3500, category: "phone", vat: "vat19" },
        { amount: -1500, category: "private", vat: "none" },
      ],
    );
    expect(clerk.judge([-60.01, "Vodafone"]).parts.map(({ amount }) => amount)).toEqual([-4201, -1800]);
  });

  it("gives a refund the category of what it refunds, either way round", () => {
    const clerk = clerkOf(gmbh);
    clerk.learn([-80, "Amazon EU"], "literature");
    clerk.learn([-25, "Amazon EU"], "office");
    clerk.learn([600, "Acme GmbH", "Rechnung 4"], "sales");
    expect(clerk.judge([80, "AMZN Mktp DE", "Erstattung"])).toMatchObject({
      parts: [{ amount: 8000, category: "literature" }],
      reason: { by: "refund", transaction: 1 },
      isSure: true,
    });
    expect(clerk.says([-600, "Acme GmbH", "Rückzahlung Doppelzahlung"])).toBe("sales");
  });

  it("becomes a habit for new payees of one trade", () => {
    const clerk = clerkOf(freelancer);
    for (const party of ["Aral 12", "Shell 7", "Esso 3"]) clerk.learn([-60, party], "private");
    expect(clerk.judge([-55, "JET Tankstelle"])).toMatchObject({
      parts: [{ category: "private" }],
      reason: { by: "habit", times: 3 },
    });
  });
});

describe("what may lie outside the profit", () => {
  judges(`
    -89   | DB Fernverkehr AG | Ticket privat                        | fares?
    -500  | WeWork            | Deposit                              | rent?
    -9000 | Notar Dr. Klein   | Stammeinlage auf Anderkonto          | legal?
    -600  | Kreissparkasse    | Darlehensrate inkl. Zinsen           | loan?
    -600  | Kreissparkasse    | Darl. 12 Tilg. 500,00 Sollzins 100   | interestPaid?
    -54.5 | Kreissparkasse    | Bargeldauszahlung 50,00 Entgelt 4,50 | bankFees?
  `);

  it("is no salary where the payee has the name of a person's business", () => {
    expect(clerkOf({ ...freelancer, insiders: [] }).says([-2000, "Mara Lindner", "Gehalt"])).toBe(
      "salaries?",
    );
  });

  it("follows a party's history only once a person has checked such a case", () => {
    const clerk = clerkOf(gmbh);
    clerk.learn([2380, "Peter Neu", "Rechnung 4"], "sales");
    expect(clerk.says([5000, "Peter Neu", "Überbrückung"])).toBe("sales?");
    clerk.learn([-900, "Ida Quendel", "Vorschuss Mai"], "subcontractors");
    expect(clerk.says([-700, "Ida Quendel", "Vorschuss Juni"])).toBe("subcontractors");
  });

  it("is asked about where the party has been private before, unless the payment repeats", () => {
    const clerk = clerkOf(freelancer);
    clerk.learn([-80, "Deutsche Bahn"], "private");
    clerk.learn([-60, "Deutsche Bahn"], "fares");
    expect([-70, -60].map((euros) => clerk.says([euros, "Deutsche Bahn"]))).toEqual(["fares?", "fares"]);
  });

  it("is no habit at another insurer or restaurant, nor history for another contract", () => {
    const clerk = clerkOf(freelancer);
    for (const party of ["Trattoria Uno", "Bistro Zwei", "Gasthof Drei"]) {
      clerk.learn([-40, "Allianz", "Vertrag Büro"], "insurance");
      clerk.learn([-40, party], "meals");
    }
    expect([
      clerk.says([-40, "Allianz", "Vertrag Büro"]),
      clerk.says([-55, "Allianz", "Vertrag Unfall"]),
      clerk.says([-55, "DEVK"]),
      clerk.says([-55, "Pizzeria Vier"]),
    ]).toEqual(["insurance", "insurance?", "insurance?", "meals?"]);
  });
});

describe("rules", () => {
  const none = { party: null, memo: null, iban: null, direction: null, least: null, most: null, vat: "none" };
  const withRules = (...rules) =>
    clerkOf(gmbh, { rules: rules.map((rule, at) => ({ ...none, number: at + 1, ...rule })).reverse() });

  it("go before history, the narrowest first and then the newest", () => {
    const clerk = withRules(
      { party: "Amazon", least: 100_00, category: "goods" },
      { party: "Amazon", category: "literature" },
      { party: "amazon", category: "gifts" },
    );
    clerk.learn([-20, "Amazon EU"], "office");
    expect([-20, -100].map((euros) => clerk.says([euros, "AMZN Mktp DE*1"]))).toEqual(["gifts", "goods"]);
  });

  it("find whole words of a name, however its umlauts are spelt", () => {
    const clerk = withRules({ party: "Müll", category: "dues" });
    expect(["MUELL AG", "Müller AG"].map((party) => clerk.says([-9, party]))).toEqual(["dues", "-"]);
  });

  it("do not turn capital into revenue", () => {
    const clerk = withRules({ party: "Feld", category: "sales" });
    expect(clerk.says([12500, "Jörg Feld", "Stammeinlage"])).toBe("shareCapital?");
  });
});

describe("for any payment", () => {
  const options = { seed: 8, numRuns: 400 };
  const words = fc.constantFrom(
    ..."Mara Lindner Finanzamt PayPal Amazon Hotel GmbH Bank USt Gehalt Miete Darlehen Zinsen Erstattung Rechnung Privat * // 12".split(
      " ",
    ),
  );
  const text = fc
    .array(fc.oneof(words, words, fc.string({ unit: "grapheme" })), { maxLength: 5 })
    .map((all) => all.join(" "));
  const cents = fc.integer({ min: -9_000_000, max: 9_000_000 });
  const business = fc.constantFrom(gmbh, freelancer);

  it("the parts come to the amount, and suit the business", () =>
    fc.assert(
      fc.property(business, cents, text, text, (one, amount, party, memo) => {
        const { parts = [{ amount, category: "private", vat: "none" }] } =
          clerkOf(one).judge([amount / 100, party, memo]) ?? {};
        expect(parts.reduce((total, part) => total + part.amount, 0)).toBe(amount);
        for (const { category, vat } of parts) {
          expect(categoriesFor(one.legalForm)).toContain(category);
          expect(vatsFor(category)).toContain(vat);
        }
      }),
      options,
    ));

  it("a transfer to an own account stays out of the profit, and nothing from the owner is a sale", () =>
    fc.assert(
      fc.property(business, cents.filter(Boolean), text, text, (one, amount, party, memo) => {
        const clerk = clerkOf(one);
        expect(countsInProfit(clerk.judge([amount / 100, party, memo, { partyIban: savingsIban }]))).toBe(
          false,
        );
        const [{ category }] = clerk.judge([Math.abs(amount) / 100, "Mara Lindner", memo]).parts;
        expect(categories[category].kind).toBe("neutral");
      }),
      options,
    ));

  it("a repeated split loses no cent", () =>
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 500_000 }), { minLength: 1 }),
        cents,
        (amounts, amount) => {
          const parts = amounts.map((one) => ({ amount: -one, category: "office", vat: "vat19" }));
          expect(inProportion(parts, amount).reduce((total, part) => total + part.amount, 0)).toBe(amount);
        },
      ),
      options,
    ));
});

it("takes a gift of more than 50 € net for one that is not deductible, and asks", () => {
  const clerk = clerkOf(gmbh);
  const said = [-53.5, -53.52].map((euros) => clerk.says([euros, "Fleurop AG"]));
  expect(said).toEqual([expect.stringMatching(/^gifts/), expect.stringMatching(/^undeductedGifts.*\?$/)]);
});
