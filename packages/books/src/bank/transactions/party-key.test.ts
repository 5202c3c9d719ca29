import { expect, it } from "vitest";
import { partyKeyOf } from "./party-key";

it.each([
  ["Bäckerei Müller GmbH & Co. KG", "BAECKEREI MUELLER", "Backerei Muller e.K.", "SumUp  *Bäckerei Müller"],
  ["REWE SAGT DANKE. 44123456//Berlin/DE", "Rewe Fil. 0815", "REWE 12/Hamburg/DE"],
  ["PAYPAL *SPOTIFY 35314369001", "Spotify AB", "spotify.com"],
  ["PayPal Europe S.a.r.l. et Cie S.C.A", "PayPal (Europe) S.à r.l. et Cie, S.C.A."],
  ["Weißdorn UG (haftungsbeschränkt)", "WEISSDORN UG"],
  ["AMZN Mktp DE*2K4LM7TR5", "AMZN MKTP DE*AB12C"],
  ["1&1 Telecom GmbH", "1 + 1 Telecom"],
])("is the same for the spellings of %s", (...spellings) => {
  expect(new Set(spellings.map(partyKeyOf)).size).toBe(1);
});

it("keeps different parties apart", () => {
  const names = [
    "PAYPAL *SPOTIFY",
    "PAYPAL *EBAY",
    "PayPal",
    "AG Charlottenburg",
    "AG Hamburg",
    "N26",
    "O2",
    "4711",
  ];
  const keys = names.map(partyKeyOf);
  expect(new Set(keys).size).toBe(names.length);
  expect(keys).not.toContain("");
});
