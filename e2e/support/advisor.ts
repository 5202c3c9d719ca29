import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { monthStart } from "@prokura/books/paper";
import { addDays, dayOf, formatDay } from "@prokura/core";
import { csvStatement } from "@prokura/testing";
import { unzipSync } from "fflate";
import { pdf, tillLines } from "../../tests/receipts/files";
import { press, readyToBill } from "./billing";
import { inspect, listening, openWorkspace, phone, tell } from "./screens";
import { chooseFiles, previewStatement, whileReading } from "./uploads";

const wide = { width: 1440, height: 900 };
const paidOn = addDays(monthStart(dayOf(new Date()), -1), 2);
const link = (within, name) => within.getByRole("link", { name, exact: true });

async function inspectBoth(page, name) {
  await inspect(page, name);
  await page.setViewportSize(phone);
  await inspect(page, `${name}-phone`);
  await page.setViewportSize(wide);
}

async function businessNamed(page, server, name) {
  const business = await readyToBill(page, server);
  await business.act("company.update", { name });
  return business;
}

/** Returns the link to join by. */
async function invite(page, { home, password }, email) {
  await openWorkspace(page, `${home}/taxes/advisor`);
  await page.getByLabel("Email address").fill(email);
  await press(page, "Review the invitation");
  await page.getByRole("checkbox").check();
  await page.getByLabel("Your password").fill(password);
  await press(page, "Create the link");
  return page.getByLabel("Personal link").inputValue();
}

async function payWithoutReceipts(page, { home, act }) {
  const payments = [
    { date: paidOn, amount: -2380, party: "Papier Quendel GmbH", memo: "Kartenzahlung" },
    { date: paidOn, amount: -5950, party: "Zwirbel OHG", memo: "Auftrag 8" },
  ];
  await openWorkspace(page, `${home}/bank/imports`);
  await previewStatement(page, "monat.csv", csvStatement(payments));
  await press(page, "Import 2 transactions");
  await expect(page.getByText(/^Imported: 2 transactions added/)).toBeVisible();
  for (const transaction of ["U-1", "U-2"])
    await act("transaction.categorize", { transaction, category: "office" });
}

/** From the invitation to being locked out, on a server without mail. `page` is the client's. */
export async function advisorRoundTrip({ page, browser, server }) {
  const anotherPerson = async () => (await browser.newContext()).newPage();
  const [advisor, neighbour] = [await anotherPerson(), await anotherPerson()];
  const email = `antonia.${randomUUID().slice(0, 8)}@example.com`;
  const [client, other] = await Promise.all([
    businessNamed(page, server, "Nordlicht Media GmbH"),
    businessNamed(neighbour, server, "Talwerk Bau GmbH"),
  ]);
  const rowOf = (name) => advisor.getByRole("row", { name });

  await test.step("two clients invite, and the advisor joins", async () => {
    const [, second] = await Promise.all([payWithoutReceipts(page, client), invite(neighbour, other, email)]);
    await advisor.goto(await invite(page, client, email));
    await link(advisor, "Create an account").click();
    await advisor.getByLabel("Your name").fill("Antonia Beispiel");
    await advisor.getByLabel("Password").fill(randomUUID());
    await press(advisor, "Create an account");
    await Promise.all([listening(advisor), press(advisor, "Join")]);
    await expect(advisor.getByRole("button", { name: /Nordlicht.*Switch client/ })).toBeVisible();
    await advisor.goto(second);
    await Promise.all([listening(advisor), press(advisor, "Join")]);
    await neighbour.context().close();
  });

  await test.step("the table shows both, and only the practice's chat speaks of both", async () => {
    await advisor.goto(server.url);
    await expect(advisor.getByRole("rowheader")).toHaveText(["Nordlicht Media GmbH", "Talwerk Bau GmbH"]);
    await expect(rowOf(/Nordlicht/)).toContainText("2 receipts");
    await inspectBoth(advisor, "practice");
    await Promise.all([listening(advisor), press(advisor, "Chat about all clients")]);
    await tell(advisor, "Which of my clients are missing receipts?");
    await expect(advisor.getByText("Receipts are missing at 1 of 2 clients.").first()).toBeVisible();
    await inspect(advisor, "practice-chat");
  });

  await test.step("the advisor switches client and sends a request", async () => {
    await advisor.getByRole("button", { name: /Switch client/ }).click();
    await advisor.getByRole("searchbox", { name: "Switch client" }).fill("nord");
    await inspect(advisor, "switcher");
    await Promise.all([listening(advisor), advisor.keyboard.press("Enter")]);
    await advisor.getByLabel(/^Other documents/).fill("Office lease");
    await advisor.getByLabel(/^Your message/).fill("I need these for the VAT return.");
    await press(advisor, "Review the request");
    await expect(advisor.getByText(/Papier Quendel GmbH · 23,80/)).toBeVisible();
    await inspect(advisor, "request-preview");
    await press(advisor, "Show it to the client in Prokura");
    await expect(advisor.getByText("sees the request in Prokura, but has had no email")).toBeVisible();
    await openWorkspace(advisor, `${client.home}/advisor`);
  });

  await test.step("the client uploads, and the advisor sees what came in", async () => {
    await openWorkspace(page, `${client.home}/home`);
    await Promise.all([listening(page), page.getByRole("link", { name: /^Antonia Beispiel asks/ }).click()]);
    const slip = await pdf(tillLines.with(-1, `Datum ${formatDay(paidOn)} 14:05`));
    await chooseFiles(page, "Upload a receipt", { "bon.pdf": slip });
    await expect(page.getByText("Receipts: 1 of 2 still open")).toBeVisible(whileReading);
    await inspectBoth(page, "request-for-client");
    await press(page, "I have handed these in");

    await expect(rowOf(/Papier Quendel/)).toContainText("Receipt B-1");
    await expect(rowOf(/Zwirbel/)).toContainText("Receipt missing");
    await expect(advisor.getByText(/Other documents reported as handed in/).first()).toBeVisible();
    await inspectBoth(advisor, "client-for-advisor");
  });

  const exportUrl = await test.step("the advisor downloads the DATEV export", async () => {
    const exportPage = await link(advisor, "DATEV export").getAttribute("href");
    await openWorkspace(advisor, `${server.url}${exportPage}?period=${paidOn.slice(0, 7)}`);
    await advisor.locator("[name=datevAdvisor]").fill("29098");
    await advisor.locator("[name=datevClient]").fill("55003");
    await press(advisor, "Apply");
    const [download] = await Promise.all([
      advisor.waitForEvent("download"),
      link(advisor, "Download the DATEV export").click(),
    ]);
    const names = Object.keys(unzipSync(await readFile(await download.path())));
    expect(names).toContainEqual(expect.stringMatching(/EXTF.*\.csv$/));
    return download.url();
  });

  await test.step("the client withdraws, and nothing opens any more", async () => {
    await openWorkspace(page, `${client.home}/taxes/advisor`);
    await inspectBoth(page, "advisor-access");
    await press(page, "Remove Antonia Beispiel");
    await expect(page.getByText("Antonia Beispiel no longer has access.")).toBeVisible();
    const pages = ["advisor", "home", "receipts", "taxes", "reports"].map((one) => `${client.home}/${one}`);
    for (const url of [...pages, exportUrl]) expect((await advisor.request.get(url)).status(), url).toBe(404);

    await advisor.goto(server.url);
    await expect(advisor.getByRole("rowheader")).toHaveText(["Talwerk Bau GmbH"]);
    await Promise.all([listening(advisor), press(advisor, "Chat about all clients")]);
    await expect(advisor.getByRole("main")).not.toContainText("Nordlicht");
  });
  await advisor.context().close();
}
