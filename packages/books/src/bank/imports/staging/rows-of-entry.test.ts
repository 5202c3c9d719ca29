import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { finishEntry } from "../../../reading/statements/finish-entry";
import { rowsOfEntry } from "./rows-of-entry";

const usual = { date: "2026-11-03", currency: "EUR", pending: false };

test.each([
  [-8772, "100,00 USD inkl. 1,51 EUR Auslandseinsatzentgelt", "-8621, -151 fee"],
  [
    -8772,
    "Original 100,00 USD 1 Euro=1,1600 USD Einsatzentgelt 1,51 EUR Zahl.System VISA",
    "-8621, -151 fee",
  ],
  [-8772, "USD 100,00 Fremdwährungsgebühr 1,75 %: EUR 1,51", "-8621, -151 fee"],
  [-8772, "100,00 USD inkl. 1,75% Auslandseinsatzentgelt", "-8621, -151 fee"],
  [-8772, "USD 100.00, foreign transaction fee 1.51", "-8621, -151 fee"],
  [-8621, "100,00 USD zzgl. 1,51 EUR Auslandseinsatzentgelt", "-8621"],
  [-8621, "100,00 USD Kurs 1,1600 Auslandsentgelt 1,51 EUR", "-8621"],
  [-8772, "100,00 USD inkl. Auslandseinsatzentgelt", "-8772"],
  [-151, "1,75% für Auslandseinsatz 100,00 USD", "-151 fee"],
  [-151, "Auslandseinsatzentgelt 1,51 EUR", "-151 fee"],
  [-151, "Entgelt für Währungsumrechnung", "-151 fee"],
  [84957, "1.000,00 USD abzgl. fremde Spesen 12,50 EUR", "86207, -1250 fee"],
  [84957, "Rechnung 12 abzgl. Gebühr 12,50 EUR", "84957"],
  [-4900, "Teilnahmegebühr 4,90 EUR je Tag", "-4900"],
])("%i with the memo %s", (amountCents, memo, expected) => {
  const rows = rowsOfEntry(finishEntry({ ...usual, party: "Lumen Inc", amountCents, memo }), 0, 0);
  expect(rows.map(({ amount, movement }) => `${amount} ${movement ?? ""}`.trim()).join(", ")).toBe(expected);
});

test("a payment and its fee share the euros of their conversion to the cent", () => {
  const cents = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(cents(1000, 1e8), cents(-999, -1), cents(1, 1e8), (amountCents, feeCents, euroCents) => {
      const rows = rowsOfEntry({ ...usual, currency: "USD", amountCents, feeCents, euroCents }, 0, 0);
      expect(sum(rows.map(({ euros }) => euros))).toBe(euroCents);
    }),
    { seed: 7, numRuns: 200 },
  );
});
