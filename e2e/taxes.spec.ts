import { readFile } from "node:fs/promises";
import { monthStart } from "@prokura/books/paper";
import { monthOf, periodKey, periodName } from "@prokura/books/period";
import { addDays, dayOf, formatDay } from "@prokura/core";
import { csvStatement, elbwabe } from "@prokura/testing";
import { unzipSync } from "fflate";
import { pdf, tillLines } from "../tests/receipts/files";
import { advisorRoundTrip } from "./support/advisor";
import { press, readyToBill } from "./support/billing";
import { title } from "./support/filing";
import { fromMenu, inspect, openWorkspace, phone, saved } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, previewStatement, whileReading } from "./support/uploads";

const today = dayOf(new Date());
const month = monthOf(monthStart(today, -1));
const [period, name] = [periodKey(month), periodName(month)];
const [year, code] = period.split("-");
const day = (of) => addDays(month.from, of - 1);
const reference = `201/123/12340 USt ${code}/${year}`;

async function download(page, link) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: link }).click(),
  ]);
  return readFile(await file.path());
}

const declaredIn = (xml) =>
  /<Umsatzsteuervoranmeldung>(.*)<\/Umsatzsteuervoranmeldung>/.exec(xml.toString("latin1"))[1];
const heading = `<Jahr>${year}</Jahr><Zeitraum>${code}</Zeitraum><Steuernummer>${elbwabe.taxNumber}</Steuernummer>`;

test("a month goes from its statement to a return, is closed and exported, and is then corrected", async ({
  page,
  bare,
}) => {
  const { home, act, password } = await readyToBill(page, bare);
  await act("tax.update_settings", {
    taxNumber: elbwabe.taxNumber,
    method: "soll",
    frequency: "monthly",
    fromYear: Number(year),
    startsOn: month.from,
    datevAdvisor: 29098,
    datevClient: 55003,
  });
  async function bill(price, issuedOn) {
    const draft = await act("invoice.create", { client: "Acme", description: "Beratung", price, issuedOn });
    return (await act("invoice.issue", { invoice: draft.id })).number;
  }
  async function importStatement(fileName, entries) {
    await openWorkspace(page, `${home}/bank/imports`);
    await previewStatement(page, fileName, csvStatement(entries));
    await press(page, /^Import \d transactions?$/);
    await expect(page.getByText(/^Imported: /)).toBeVisible();
  }
  async function submit(passwordLabel, button) {
    await page.getByRole("checkbox").check();
    await page.getByLabel(passwordLabel).fill(password);
    await press(page, button);
  }
  const openReturn = () => openWorkspace(page, `${home}/taxes/vat/${period}`);
  const payment = page.getByRole("region", { name: /^(Payment|Zahlung)$/ });
  const paymentState = payment.getByRole("heading").first();

  await test.step("the return waits for a category and then for a receipt", async () => {
    await importStatement("monat.csv", [
      { date: day(3), amount: -2380, party: "Papier Quendel GmbH", memo: "Kartenzahlung" },
      { date: day(16), amount: 95_200, party: "Acme GmbH", memo: `Rechnung ${await bill(800, day(2))}` },
    ]);
    await openWorkspace(page, `${home}/bank`);
    await expect(page.getByRole("row", { name: /Acme/ })).toContainText("Invoice RE-");
    await openReturn();
    await expect(page.getByRole("link", { name: /Categorise transactions/ })).toBeVisible();
    await expect(page.getByRole("button", { name: "Review and submit" })).toHaveCount(0);
    await inspect(page, "return-incomplete");

    await openWorkspace(page, `${home}/bank`);
    await page.getByRole("link", { name: "Review transactions" }).click();
    const rows = page.getByRole("list", { name: "Transactions" }).getByRole("listitem");
    const slip = rows.filter({ hasText: "Quendel" });
    await expect(rows.first()).toBeFocused();
    await slip.focus();
    await page.keyboard.type("office\n");
    await expect(slip).toContainText("Office supplies");
    await saved(page);
    await openReturn();
    await expect(page.getByText(/3,80\s€ of input tax has no receipt/)).toBeVisible();

    await openWorkspace(page, `${home}/receipts`);
    await chooseFiles(page, "Upload a receipt", {
      "bon.pdf": await pdf(tillLines.with(-1, `Datum ${formatDay(day(3))} 14:05`)),
    });
    await expect(page.getByText("Matched to a transaction.")).toBeVisible(whileReading);
  });

  await test.step("Submit gives the file, and it is filed once that is recorded", async () => {
    await openReturn();
    await inspect(page, "return");
    await press(page, "Review and submit");
    await expect(page.getByRole("row", { name: /^To pay/ })).toContainText("148,20");
    await inspect(page, "preview");
    await submit("Your password", "Finish and hand it in myself");
    await expect(title(page)).toHaveText("Ready to hand in");
    await expect(payment).toContainText(reference);
    await inspect(page, "receipt");
    expect(declaredIn(await download(page, "Download the file (XML)"))).toBe(
      `${heading}<Kz66>3.80</Kz66><Kz81>800</Kz81><Kz83>148.20</Kz83>`,
    );

    await page.getByLabel("Handed in on").fill(formatDay(today));
    await page.getByLabel("Transferticket").fill("ep0023k7x1example");
    await press(page, "Record it as handed in");
    await expect(title(page)).toHaveText(`Handed in on ${formatDay(today)}`);
  });

  await test.step("the month is closed, and DATEV gets the same figures", async () => {
    await openWorkspace(page, `${home}/taxes/closing?period=${period}`);
    await press(page, `Close ${name.en}`);
    await press(page.getByRole("dialog"), `Close ${name.en}`);
    await expect(page.getByRole("button", { name: `Reopen ${name.en}` })).toBeVisible();
    await inspect(page, "closing");

    await openWorkspace(page, `${home}/taxes/datev?period=${period}`);
    await inspect(page, "datev");
    const files = unzipSync(await download(page, "Download the DATEV export"));
    const [, batch] = Object.entries(files).find(([path]) => path.startsWith("EXTF_Buchungsstapel"));
    const lines = new TextDecoder("windows-1252")
      .decode(batch)
      .trim()
      .replaceAll('"', "")
      .split("\r\n")
      .slice(2);
    const bookings = lines.map((line) => line.split(";"));
    const bookedTo = (account) =>
      bookings.filter((cells) => cells[7] === account).map((cells) => [cells[0], cells[1], cells[8]]);
    expect([bookedTo("8400"), bookedTo("4930")]).toEqual([[["952,00", "S", ""]], [["23,80", "H", "9"]]]);
    expect(new Set(bookings.map((cells) => cells[113]))).toEqual(new Set(["1"]));
    expect(Object.keys(unzipSync(files["Belege.zip"])).filter((path) => path.endsWith(".pdf"))).toHaveLength(
      2,
    );
  });

  await test.step("the payment is matched, and a person can say otherwise", async () => {
    await importStatement("heute.csv", [
      { date: today, amount: -14_820, party: "Finanzamt Dresden-Nord", memo: reference },
    ]);
    await openReturn();
    await expect(paymentState).toHaveText("Paid");
    for (const [button, state] of [
      ["Does not belong here", "Payment open"],
      ["Belongs here", "Paid"],
    ]) {
      await press(payment, button);
      await press(page.getByRole("dialog"), "Change the transaction");
      await expect(paymentState).toHaveText(state);
    }
    await inspect(page, "return-paid");
  });

  await test.step("reopening waits for its review", async () => {
    await openWorkspace(page, `${home}/taxes/closing?period=${period}`);
    await press(page, `Reopen ${name.en}`);
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Reason").fill("An invoice was forgotten");
    await expect(dialog.getByText(/you have to correct it/)).toBeVisible();
    await press(dialog, `Reopen ${name.en}`);
    await page.getByRole("link", { name: /^Waiting for a review/ }).click();
    const signOff = page.getByRole("button", { name: /^Sign off/ });
    await signOff.click();
    await expect(page.getByText(/^Signed off/).first()).toBeVisible();
    await bill(100, day(20));
  });

  await test.step("the forgotten invoice leads to a corrected return, in German on a phone", async () => {
    await fromMenu(page, "Deutsch");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await page.setViewportSize(phone);
    await openWorkspace(page, `${home}/taxes`);
    await expect(page.getByText("Berichtigung nötig").first()).toBeVisible();
    await inspect(page, "returns-phone");
    await openReturn();
    await expect(paymentState).toHaveText("Bezahlt");
    await inspect(page, "return-phone");

    await press(page, "Berichtigung prüfen und abgeben");
    await expect(page.getByRole("row", { name: /^Zu zahlen/ })).toContainText("19,00");
    await inspect(page, "correction-preview-phone");
    await submit("Ihr Passwort", "Abschließen und selbst abgeben");
    await expect(title(page)).toHaveText("Bereit zur Abgabe");
    await expect(payment).toContainText("Teilweise bezahlt");
    await inspect(page, "correction-receipt-phone");
    expect(declaredIn(await download(page, "Datei herunterladen (XML)"))).toBe(
      `${heading}<Kz10>1</Kz10><Kz66>3.80</Kz66><Kz81>900</Kz81><Kz83>167.20</Kz83>`,
    );
  });
});

test("an advisor is invited, asks for receipts, exports and is locked out again", ({ page, browser, bare }) =>
  advisorRoundTrip({ page, browser, server: bare }));
