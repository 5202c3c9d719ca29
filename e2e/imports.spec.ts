import { camtStatement } from "@prokura/testing";
import { press } from "./support/billing";
import { inspect, openWorkspace, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";
import { previewStatement } from "./support/uploads";

const follow = (page, name) => page.getByRole("main").getByRole("link", { name }).first().click();

/** Signs up a business, and opens one of its bank's pages. */
async function openBank(page, server, path) {
  await signUp(page, server);
  const home = page.url().replace("/incorporation", "");
  const { origin, pathname } = new URL(home);
  const data = { input: { name: "Elbwabe GmbH", legalForm: "gmbh" } };
  await page.request.post(`${origin}/api${pathname}/actions/company.update`, { data, headers: { origin } });
  await openWorkspace(page, `${home}/bank/${path}`);
}

test("an unknown layout is mapped once, and its account chosen once", async ({ page, bare }) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  await openBank(page, bare, "accounts");
  await press(page, "New account");
  await page.getByRole("dialog").getByLabel("Name").fill("Hausbank");
  await press(page, "Add the account");
  await expect(page.getByRole("table", { name: "Accounts" })).toContainText("Hausbank");
  await follow(page, "Open the statements");
  await expect(page.getByText("There is no statement yet.")).toBeVisible();

  const table = (...days) =>
    [
      "Feld A;Feld B;Feld C;Feld D",
      ...days.map((day) => `${day}.11.2026;Quendel Bedarf;-12,50;-${day},00`),
    ].join("\n");
  await previewStatement(page, "fremd.csv", table(13, 14));
  await inspect(page, "mapping");
  await page.getByLabel("Feld A").selectOption("Booking date");
  await page.getByLabel("Feld B").selectOption("Name of the other party");
  await page.getByLabel("Feld C").selectOption("Do not read");
  await page.getByLabel("Feld D").selectOption("Amount");
  await press(page, "Continue to the preview");
  await page.getByLabel("Which account do the transactions belong to?").selectOption("Hausbank");
  await expect(page.getByRole("table", { name: "To be added" })).toContainText("−14,00");
  await inspect(page, "choosing");
  await press(page, "Use this account");
  await press(page, "Import 2 transactions");
  await expect(page.getByText("Imported: 2 transactions added, 0 skipped.")).toBeVisible();

  await follow(page, "Statements");
  await previewStatement(page, "weiter.csv", table(14, 15));
  await follow(page, "Already there");
  await expect(page.getByRole("table", { name: "Already there" })).toContainText("14.11.2026");
  await inspect(page, "overlap");
  await press(page, "Discard");
  await expect(page.getByRole("table", { name: "Statements" }).getByRole("rowheader")).toHaveText([
    "fremd.csv",
  ]);
  await expect(page.getByText("The preview has been discarded.")).toBeVisible();
  await inspect(page, "list");
});

test.describe("on a phone, in German", () => {
  test.use({ locale: "de-DE", viewport: phone });

  test("a statement is previewed, imported, and taken back", async ({ page, bare }) => {
    await openBank(page, bare, "imports");
    const payments = [
      { date: "2026-11-02", amount: -4900, party: "Quendel Bedarf GmbH", memo: "Rechnung 17 <b>Papier</b>" },
      { date: "2026-11-09", amount: 1_250_000, party: "Ida Sommer", memo: "Workshop" },
      { date: "2026-11-10", amount: -700, party: "Café Morgenrot", memo: "Kartenzahlung", pending: true },
    ];
    await previewStatement(page, "november.xml", camtStatement(payments, { opening: 100_000, closing: 100 }));
    await expect(page.getByText("führen die Umsätze nicht zu den Kontoständen")).toBeVisible();
    await expect(page.getByRole("table", { name: "Kommen hinzu" })).toContainText("<b>Papier</b>");
    await inspect(page, "phone-preview");

    await press(page, "2 Umsätze importieren");
    await press(page, "Zurücknehmen");
    await expect(page.getByRole("dialog")).toContainText("november.xml");
    await inspect(page, "phone-take-back");
    await press(page, "Import zurücknehmen");
    await expect(page.getByRole("link", { name: "Das Zurücknehmen wartet auf eine Freigabe" })).toBeVisible();
    await inspect(page, "phone-imported");

    const statement = page.url();
    await page.goto(statement.replace(/imports.*/, "accounts"));
    await expect(page.getByRole("table", { name: "Konten" })).toContainText("DE02 1203 0000 0000 2020 51");
    await inspect(page, "phone-accounts");

    await openWorkspace(page, statement);
    await follow(page, "Das Zurücknehmen wartet auf eine Freigabe");
    const signed = page.waitForResponse((reply) => reply.request().method() === "POST");
    await page.getByRole("button", { name: /: Import zurücknehmen$/ }).click();
    await signed;
    await page.goto(statement);
    await expect(page.getByText("Zurückgenommen: 2 Umsätze entfernt.")).toBeVisible();
    await inspect(page, "phone-taken-back");
  });
});
