import { dayOf, formatDay } from "@prokura/core";
import { corporateTaxAfterFounding, existingGmbh, soleTraderTrade } from "@prokura/testing";
import { button, homeOf, title, toPreview } from "./support/filing";
import { headingOf, stepOf, unfold } from "./support/roadmap";
import { formOf, inspect, openWorkspace, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";
import { signInAsStaff } from "./support/staff";
import { fillTwoFounderUg, submitIncorporation } from "./support/two-founders";

const today = formatDay(dayOf(new Date()));
const copyButtons = (page) => button(page, /^(Copy|Kopieren)\s?:/);

test("a founder copies the sheet, records the Transferticket and then the Steuernummer", async ({
  page,
  context,
  guided,
}) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await signUp(page, guided);
  const home = homeOf(page);
  await fillTwoFounderUg(page);
  await submitIncorporation(page);
  await openWorkspace(page, `${home}/roadmap`);
  await stepOf(page, "Notary appointment").getByLabel("Date of the deed").fill(today);
  await button(stepOf(page, "Notary appointment"), "Mark as done").click();
  const step = stepOf(page, "Tax office");
  await expect(headingOf(step)).toContainText("Your turn");
  await unfold(step);
  await step.getByRole("link", { name: /^Prepare it here/ }).click();
  await page.waitForURL(`${home}/corporate_tax`);

  await toPreview(page, "corporate_tax", corporateTaxAfterFounding);
  await expect(page.getByText("is not tax advice")).toBeVisible();
  await button(page, "Finish and hand it in myself").click();
  await expect(title(page)).toHaveText("Ready to hand in");
  await inspect(page, "ready");

  const row = page
    .getByRole("definition")
    .filter({ has: page.getByRole("button") })
    .first();
  await row.getByRole("button").press("Enter");
  await expect(row.getByRole("button")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await row.locator("span").first().innerText(),
  );

  await openWorkspace(page, `${home}/roadmap`);
  await expect(headingOf(step)).toContainText("Ready to hand in");
  await unfold(step);
  await inspect(page, "roadmap");
  await step.getByRole("link", { name: "Hand it in and record that" }).click();
  await page.getByLabel("Handed in on").fill(today);
  await button(page, "Record it as handed in").click();
  await expect(page.getByLabel("Transferticket")).toBeFocused();
  await page.getByLabel("Transferticket").fill("ep0023k7x1example");
  await button(page, "Record it as handed in").click();
  await expect(title(page)).toHaveText(`Handed in on ${today}`);
  await expect(page.getByText("Reopen the answers")).toHaveCount(0);
  await inspect(page, "handed-in");

  await page.getByLabel("Steuernummer", { exact: true }).and(page.locator("input")).fill("201/123/12340");
  await button(page, "Save the Steuernummer").click();
  await expect(page.getByRole("definition").filter({ hasText: "201/123/12340" })).toBeVisible();
  await openWorkspace(page, `${home}/roadmap`);
  await expect(headingOf(step)).toContainText(`Handed in on ${today}`);
});

test.describe("in German, on a phone, over plain http", () => {
  test.use({ locale: "de-DE", viewport: phone });

  test("a trader copies without the clipboard API, reopens, records and takes that back", async ({
    page,
    context,
    bare,
  }) => {
    await context.addInitScript(() => {
      delete Navigator.prototype.clipboard;
      document.addEventListener("copy", () => Object.assign(window, { copied: String(getSelection()) }));
    });
    const { password } = await signUp(page, bare);
    const finish = async (calls) => {
      await toPreview(page, "trade", calls);
      await page.getByLabel("Ihr Passwort").fill(password);
      if (calls.length > 0) await inspect(page, "preview");
      await button(page, "Abschließen und selbst abgeben").click();
      await expect(title(page)).toHaveText("Bereit zur Abgabe");
    };
    await finish(soleTraderTrade);
    const first = page.url();
    const row = page
      .getByRole("definition")
      .filter({ hasText: "Jördis" })
      .filter({ has: page.getByRole("button") });
    await copyButtons(row).click();
    await expect(row.getByRole("button")).toContainText("Kopiert");
    expect(await page.evaluate(() => window.copied)).toBe("Jördis");
    await inspect(page, "ready");

    await page.getByText("Angaben wieder öffnen …").click();
    await button(page, "Angaben wieder öffnen").click();
    await page.waitForURL(/\/trade$/);
    await page.goto(first);
    await expect(title(page)).toHaveText("Diese Fassung gilt nicht mehr");
    await finish([]);

    await page.getByLabel("Tag der Abgabe").fill(today);
    await page.getByLabel("Bestätigung des Amts").fill("GW 17/27");
    await button(page, "Abgabe festhalten").click();
    await expect(title(page)).toHaveText(`Abgegeben am ${today}`);
    await page.getByText("Eintrag zurücknehmen …").click();
    await inspect(page, "handed-in");
    await button(page, "Eintrag zurücknehmen").click();
    await expect(title(page)).toHaveText("Bereit zur Abgabe");
  });
});

test("staff copy from the same sheet and record the filing", async ({ page, browser, withDesk }) => {
  const desk = await (await browser.newContext({ locale: "en-GB" })).newPage();
  await signInAsStaff(desk, withDesk);
  await signUp(page, withDesk);
  await toPreview(page, "corporate_tax", existingGmbh);
  await button(page, "Hand to our service team to file").click();
  await expect(title(page)).toHaveText("Ready for our service team to hand in");
  await inspect(page, "with-staff");
  const receipt = page.url();
  const reference = /\w{4}-\w{4}/.exec(
    await page.getByRole("region", { name: "Service team" }).innerText(),
  )[0];
  await openWorkspace(page, `${homeOf(page)}/corporate_tax`);
  await expect(formOf(page)).toContainText("Ready to hand in, but not handed in yet");
  await inspect(page, "form");

  await desk.goto(`${withDesk.url}/admin?q=${reference}&whose=all`);
  await desk.locator('a[href*="/admin/cases/"]').first().click();
  await expect(copyButtons(desk).first()).toBeVisible();
  await expect(button(desk, /^Change the/)).toHaveCount(0);
  await desk.getByRole("radio", { name: /checked by video/ }).check();
  await desk.getByLabel("Person identified").fill("Łukasz Wójcik, Musterweg 1, Dresden; identity card");
  await desk.getByLabel("Handed in on").fill(today);
  await desk.getByLabel("Transferticket").fill("ep0023k7x1example");
  await inspect(desk, "case");
  await button(desk, "Record: Filed with the tax office").click();
  await expect(desk.getByRole("definition").first()).toHaveText("Filed with the tax office");
  await desk.setViewportSize(phone);
  await inspect(desk, "case-phone");

  await page.goto(receipt);
  await expect(title(page)).toHaveText(`Handed in on ${today}`);
});
