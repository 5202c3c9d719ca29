import { expect, test } from "vitest";
import { readAssumptions } from "./tax-estimate";
import { taxNumberIn, taxSettingsIn } from "./tax-settings";

test.each([
  ["ich bin kein kleinunternehmer mehr", { smallBusiness: false }],
  ["zurück zum kleinunternehmer ab nächstem jahr", { smallBusiness: true, fromYear: 2028 }],
  ["wechsel zur regelbesteuerung", { smallBusiness: false }],
  ["meldezeitraum von monat auf vierteljahr", { frequency: "quarterly" }],
  ["seit 2026 monatlich und mit Istversteuerung", { frequency: "monthly", method: "ist", fromYear: 2026 }],
  ["das soll monatlich sein, ist so entschieden", { frequency: "monthly" }],
  ["deactivate cash accounting", { method: "soll" }],
  ["dauerfrist ausschalten", { hasExtension: false }],
  ["monatlich ohne Dauerfristverlängerung", {}],
  ["sondervorauszahlung 1.140 eintragen", { specialPayment: "1.140" }],
  ["hebesatz von 410 auf 435 erhöht", { tradeTaxRate: "435" }],
  ["steuernummer ist endlich da: 143/207/61354", { taxNumber: "143/207/61354" }],
  ["add our VAT id DE362918475", { vatId: "DE362918475" }],
  ["steuereinstellungen ändern", {}],
])("%s", (text, input) => {
  expect(taxSettingsIn(text, "2027-02-08")).toEqual(input);
});

test.each([
  ["kann die nummer NL853746291B01 stimmen", "NL853746291B01"],
  ["is this a real vat number IE4827361T", "IE4827361T"],
  ["ist de298471635 gültig", "de298471635"],
  ["passt 21/815/08150 zu berlin", "21/815/08150 (Berlin)"],
  ["ust id prüfen", undefined],
])("the number in '%s'", (text, number) => {
  expect(taxNumberIn(text)).toBe(number);
});

test.each([
  ["bei 60k gewinn wieviel steuer zahl ich", { expectedProfit: "60k" }],
  ["tax on a profit of 80.000 €, married", { expectedProfit: "80.000", isJoint: true }],
  ["steuer auf den gewinn 2027", {}],
  ["reichen 8000 euro puffer", {}],
])("the assumptions in '%s'", async (text, input) => {
  expect((await readAssumptions(undefined, { text, open: {} })).input).toEqual(input);
});
