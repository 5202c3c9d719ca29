import { monthStart } from "@prokura/books/paper";
import { addDays, dayOf, formatDay } from "@prokura/core";
import { press, readyToBill } from "./support/billing";
import { chatOf, fromMenu, inspect, listening, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, whileReading } from "./support/uploads";

const day = (of) => addDays(monthStart(dayOf(new Date()), -1), of - 1);

const statement = [
  [27, "Hetzner Online GmbH", "Rechnung R0021", "-23,80"],
  [25, "Quendel KG", "Auftrag 7", "-119,00"],
  [22, "Zwirbel OHG", "Auftrag 8", "-238,00"],
  [20, "Vogelsang GbR", "Auftrag 9", "-53,50"],
  [15, "Erika Muster", "Danke", "952,00"],
  [10, "Quendel KG", "Auftrag 3", "-59,50"],
].map(([on, ...cells]) => [formatDay(day(on)), ...cells, "DE02120300000000202051"].join(";"));

/** Imports last month, in which a stranger has paid the amount of an invoice, and waits until it is categorised. */
async function withMonth(page, server) {
  const { home, act } = await readyToBill(page, server);
  const { id } = await act("invoice.create", {
    client: "Acme",
    description: "Beratung",
    price: 800,
    issuedOn: day(2),
  });
  const { number } = await act("invoice.issue", { invoice: id });
  await openWorkspace(page, `${home}/bank`);
  await expect(page.getByText("No transactions yet")).toBeVisible();
  const csv = [
    "Buchungstag;Name Zahlungsbeteiligter;Verwendungszweck;Betrag;IBAN Auftragskonto",
    ...statement,
  ].join("\n");
  await chooseFiles(page, "Upload a statement", { "umsaetze.csv": csv });
  await expect(page.getByRole("link", { name: "Open the statement's preview" })).toBeVisible(whileReading);
  await act("bank.import_statement");
  await expect(page.getByRole("row", { name: /Hetzner/ })).toContainText("Booked");
  return { home, act, number };
}

const rowsOf = (page) => page.getByRole("list", { name: /^(Transactions|Umsätze)$/ }).getByRole("listitem");

test("a month is reviewed from the keyboard, and no step is lost", async ({ page, bare }) => {
  const { home, act, number } = await withMonth(page, bare);
  const [rows, dialog, { keyboard }] = [rowsOf(page), page.getByRole("dialog"), page];
  await inspect(page, "list");
  await page.getByRole("link", { name: "Review transactions" }).click();
  await expect(rows.nth(0)).toBeFocused();
  await expect(rows.nth(0)).toContainText("Usual for Hetzner");
  await expect(chatOf(page).getByRole("textbox")).toHaveAccessibleDescription(/Hetzner/);
  await inspect(page, "review");

  // No save is answered until all of these keys have been taken.
  let answer = () => {};
  const held = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route(/\/actions\/transaction\./, (route) => held.then(() => route.continue()));
  await keyboard.press("Enter");
  await keyboard.type("office\n");
  await keyboard.press("ArrowDown");
  await keyboard.press("-");
  await keyboard.press("Backspace");
  await keyboard.type("books\n");
  await expect(page.getByText("3 of 6 checked")).toBeVisible();
  await expect(page.getByText("Saving …")).toBeVisible();
  answer();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await expect(rows.nth(4)).toBeFocused();
  await expect(rows.nth(4)).toContainText(`May fit: ${number}`);
  await keyboard.press("+");
  await expect(rows.nth(4)).toContainText("Checked");

  await rows.nth(1).click();
  await keyboard.press("*");
  await expect(dialog).toContainText("Name contains “Quendel KG”");
  await press(dialog, "Create the rule");
  await expect(rows.nth(1)).toBeFocused();
  await expect(rows.nth(5)).toContainText("By your rule 1");
  await expect(rows.nth(1)).toContainText("Receipt missing");
  await keyboard.press("!");
  await keyboard.type("Lost in the move\n");
  await keyboard.press("ArrowDown");
  await keyboard.press("/");
  await keyboard.type("38");
  await dialog.getByLabel("Category").first().selectOption("private");
  await dialog.getByLabel("Category").last().selectOption("software");
  await expect(dialog.getByRole("status")).toHaveText(/200,00/);
  await inspect(page, "split");
  await press(dialog, "Split");
  await expect(rows.nth(5)).toBeFocused();

  await page.route(/transaction\.categorize/, (route) => route.abort(), { times: 1 });
  await keyboard.press("7");
  await expect(page.getByRole("button", { name: "Not saved: 1" })).toBeVisible();
  await expect(page.getByText("5 of 6 checked")).toBeVisible();
  await press(page, "Try again");
  await page.getByRole("link", { name: "Done" }).click();
  await expect(page).toHaveURL(`${home}/bank`);

  const { transactions } = await act("transaction.search", { status: "checked" });
  const stored = await Promise.all(
    transactions.map(({ transaction }) => act("transaction.get", { transaction })),
  );
  expect(stored).toMatchObject([
    { parts: [{ category: "internet" }] },
    { parts: [{ category: "office", vat: "vat19" }], withoutReceipt: "Lost in the move" },
    {
      parts: [
        { category: "private", amount: -38 },
        { category: "software", amount: -200 },
      ],
    },
    { parts: [{ category: "literature" }] },
    { parts: [], pays: [{ number, amount: 952 }] },
    { parts: [{ category: "office", vat: "vat7" }] },
  ]);

  await page.getByRole("link", { name: "Erika Muster" }).click();
  await press(page, "Unmatch");
  await dialog.locator("[type=submit]").filter({ hasNotText: "Continue" }).click();
  await expect(page.getByRole("button", { name: `Match ${number}` })).toBeVisible();
  await inspect(page, "transaction");

  await openWorkspace(page, `${home}/bank/rules`);
  await inspect(page, "rules");
  await press(page, "Delete rule 1");
  await press(dialog, "Delete rule 1");
  await expect(page.getByText("There is no rule yet.")).toBeVisible();
});

test("on a phone and in German, buttons do what the keys do", async ({ page, bare, context }) => {
  const { home } = await withMonth(page, bare);
  const [rows, dialog] = [rowsOf(page), page.getByRole("dialog")];
  await context.addCookies([{ name: "prokura.locale", value: "de", url: bare.url }]);
  await page.setViewportSize(phone);
  await openWorkspace(page, `${home}/home`);
  await page.getByRole("link", { name: "6 Umsätze sind zu prüfen" }).click();
  await expect(rows.nth(0)).toBeFocused();
  await press(page, "Bestätigen");
  await press(page, "Kategorie");
  await dialog.getByRole("combobox", { name: "Kategorie" }).fill("buero");
  await inspect(page, "picker-phone");
  await dialog.getByRole("option", { name: /Bürobedarf/ }).click();
  await expect(page.getByText("Gespeichert", { exact: true })).toBeVisible();
  await inspect(page, "review-phone");

  await Promise.all([listening(page), fromMenu(page, "Bank")]);
  await inspect(page, "list-phone");
  await page.getByRole("link", { name: "Fehlende Belege" }).click();
  await expect(page.getByRole("row", { name: /Hetzner/ })).toBeVisible();
  await inspect(page, "missing-phone");
  await page.getByRole("button", { name: /Es gibt keinen Beleg.*Hetzner/ }).click();
  await dialog.getByLabel("Warum nicht?").fill("Kundenkonto gelöscht");
  await press(dialog, "Vermerken");
  await expect(page.getByRole("row", { name: /Hetzner/ })).toBeHidden();

  await openWorkspace(page, `${home}/bank`);
  await press(page, "Umsatz von Hand erfassen");
  await dialog.getByLabel(/^Betrag/).fill("12,50");
  await dialog.getByRole("radio", { name: "Ausgabe" }).check();
  await dialog.getByLabel(/^Gegenpartei/).fill("Kiosk am Hafen");
  await dialog.getByLabel(/^Kategorie/).selectOption("postage");
  await expect(dialog.getByRole("definition").filter({ hasText: "Porto" })).toBeVisible();
  await inspect(page, "by-hand-phone");
  await press(dialog, "Umsatz erfassen");
  await expect(page.getByRole("heading", { name: "Kiosk am Hafen" })).toBeVisible();
  await press(page, "Bearbeiten");
  await dialog.getByText("Weitere Angaben").click();
  await dialog.getByLabel(/^Notiz/).fill("Briefmarken");
  await press(dialog, "Umsatz ändern");
  await expect(dialog).toBeHidden();
  await expect(page.getByText("Briefmarken")).toBeVisible();
  await inspect(page, "transaction-phone");
  await press(page, "Löschen");
  await dialog.getByRole("button", { name: /löschen/ }).click();
  await expect(page.getByRole("heading", { name: "Nicht gefunden" })).toBeVisible();
});
