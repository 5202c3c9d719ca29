import { addDays, dayOf, formatDay } from "@prokura/core/pure";
import { call, say } from "@prokura/testing";
import { acme, openBusiness, paneOf, press, previewOf, readyToBill, textOf } from "./support/billing";
import { chatOf, inspect, listening, openWorkspace, phone, saved, tell } from "./support/screens";
import { expect, test } from "./support/servers";

const today = dayOf(new Date());
const lastMonth = formatDay(addDays(today, -20));
const numbered = (sequence, day = today) => `RE-${day.slice(0, 4)}-000${sequence}`;
const invoice = numbered(1, addDays(today, -20));
const threeDays = { description: "Consulting", quantity: 3, unit: "day", price: 800 };

/** From a mail's preview to its arrival, and back to the page of its document. */
async function send(page, mail, client = acme.name) {
  const count = mail.messages.length + 1;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    /Nothing has been sent yet|Noch ist nichts gesendet/,
  );
  expect(mail.messages).toHaveLength(count - 1);
  await page.getByRole("button", { name: new RegExp(`^(Send to|An) ${client}`) }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Sent to|gesendet$/);
  const arrived = (await mail.waitFor(count)).at(-1);
  await Promise.all([listening(page), page.getByRole("link", { name: /^(Back to|Zurück zu)/ }).click()]);
  return arrived;
}

/** `ask` types a message, and is told which tool a model would call for it. `describe` answers what the work was. */
async function billAcme({ page, mail, server, ask, describe, look }) {
  const { home } = await readyToBill(page, server);
  await openWorkspace(page, `${home}/invoices`);
  const [chat, pane] = [chatOf(page), paneOf(page)];
  const status = pane.getByRole("status").first();
  const follow = async () =>
    page.goto(
      await chat
        .getByRole("link", { name: /preview/ })
        .last()
        .evaluate(({ href }) => href),
    );

  await ask("bill Acme three days at 800", "invoice_create", {
    client: "Acme",
    lines: [threeDays],
  });
  await describe?.(chat);
  await expect(previewOf(page)).toContainText(/3\sTage800,00.*2\.400,00.*456,00.*2\.856,00/s);
  await pane.getByLabel("Invoice date").fill(lastMonth);
  await page.keyboard.press("Tab");
  await saved(page);
  await look("draft");

  await ask("issue it", "invoice_issue", { invoice: page.url().split("/").at(-1) });
  const card = chat.getByRole("article", { name: "Issue the invoice" });
  await expect(card).toContainText("2.856,00");
  await expect(previewOf(page)).toContainText("Entwurf");
  await press(card, "Issue the invoice");
  await expect(pane.getByRole("heading", { level: 2 })).toHaveText(`Invoice ${invoice}`);
  await look("issued");

  await ask("send it", "invoice_prepare_send", { invoice });
  await follow();
  const sent = await send(page, mail);
  expect(sent).toMatchObject({ recipients: [acme.email], subject: expect.stringContaining(invoice) });
  const [{ bytes, mimeType }] = sent.attachments;
  expect(mimeType).toBe("application/pdf");
  expect(await textOf(bytes)).toMatch(
    new RegExp(`Rechnung ${invoice}.*Consulting 3 Tage 800,00.*2\\.856,00`),
  );
  const download = await pane.getByRole("link", { name: "PDF (ZUGFeRD)" }).getAttribute("href");
  expect((await (await page.request.get(server.url + download)).body()).equals(bytes)).toBe(true);
  await expect(status).toHaveText("6 days overdue");

  await ask("remind Acme", "invoice_prepare_reminder", { invoice });
  await expect(chat.getByRole("link", { name: /preview/ })).toHaveCount(2);
  await follow();
  const reminder = await send(page, mail);
  expect(reminder).toMatchObject({ recipients: [acme.email], text: expect.stringContaining("2.856,00") });
  expect(reminder.subject).toMatch(/erinnerung/i);

  await ask("Acme has paid 1000", "invoice_mark_paid", { invoice, amount: 1000 });
  await press(chat, "Record the payment");
  await expect(pane.getByText(/^1\.856,00/)).toBeVisible();
  await press(pane, "Record a payment");
  await expect(page.getByRole("dialog")).toContainText("1.856,00");
  await look("payment");
  await press(page.getByRole("dialog"), "Record the payment");
  await expect(status).toHaveText("Paid");

  await ask("cancel it", "invoice_cancel", { invoice });
  await press(chat, `Cancel ${invoice}`);
  await expect(status).toHaveText("Cancellation");
  await press(pane, "Send");
  const [cancellation] = (await send(page, mail)).attachments;
  expect(await textOf(cancellation.bytes)).toMatch(new RegExp(`Stornorechnung.*${invoice}`));
  await pane.getByRole("link", { name: invoice, exact: true }).click();
  await expect(status).toHaveText("Cancelled");
  await expect(pane.getByText(/^2\.856,00\s€to refund$/)).toBeVisible();
  await expect(pane.getByRole("listitem")).toHaveText([
    /Invoice RE-.*2\.856,00/,
    /Email.*Sent to buchhaltung@/,
    /reminder.*Sent to buchhaltung@/i,
    /Payment.*-1\.000,00/,
    /Payment.*-1\.856,00/,
    /Cancellation RE-.*-2\.856,00/,
    /Email with RE-.*Sent to buchhaltung@/,
  ]);
  await look("cancelled");
}

test("a model bills Acme, and a person confirms, sends, reminds, is paid and cancels", async ({
  page,
  withModel,
  mail,
  standIn,
}) => {
  let turns = 0;
  async function ask(text, tool, input) {
    const reply = `That was step ${++turns}.`;
    standIn.script(call(tool, input), say(reply));
    // The model is also woken by each card that is decided.
    standIn.always(say("Noted."));
    await tell(page, text);
    await expect(chatOf(page).getByRole("paragraph").filter({ hasText: reply }).first()).toBeVisible();
    expect(standIn.requests.at(-1).toolNames).toContain(tool);
  }
  await billAcme({ page, mail, server: withModel, ask, look: (name) => inspect(page, name) });
});

test("the same words do the same without a model", async ({ page, guided, mail }) => {
  async function describe(chat) {
    await chat.getByLabel("Description").fill("Consulting");
    await press(chat, "Continue");
  }
  await billAcme({ page, mail, server: guided, ask: (text) => tell(page, text), describe, look() {} });
});

test("the editor keeps what is typed while the draft changes elsewhere, and works by keyboard", async ({
  page,
  guided,
}) => {
  await page.setViewportSize({ width: 1100, height: 900 });
  const { act } = await readyToBill(page, guided);
  const lines = [threeDays, { description: "Travel", quantity: 120, unit: "km", price: 0.3 }];
  const { id, url } = await act("invoice.create", { client: "Acme", lines });
  await openWorkspace(page, url);
  const line = (position) => page.getByRole("group", { name: `Line ${position}` });

  await line(2).getByLabel("Quantity").fill("150");
  await expect(previewOf(page)).toContainText("2.909,55");
  await act("invoice.update", { invoice: id, removeLines: [1], addLines: [threeDays], subject: "Relaunch" });
  await expect(previewOf(page)).toContainText("Relaunch");
  await expect(line(1).getByLabel("Quantity")).toBeFocused();
  await expect(line(1).getByLabel("Quantity")).toHaveValue("150");
  await expect(line(2).getByLabel("Quantity")).toHaveValue("3");

  await line(2).getByLabel("Net price").fill("lots");
  await press(page, "Issue");
  await expect(page.getByRole("region", { name: /Still needed/ })).toBeFocused();
  await page.getByRole("button", { name: "Move up: Line 2" }).press("Enter");
  await expect(page.getByRole("button", { name: "Move up: Line 1" })).toBeFocused();
  await expect(line(1).getByLabel("Net price")).toHaveValue("lots");
  await expect(line(1).getByRole("alert")).toBeVisible();
  await inspect(page, "refused");

  await line(1).getByLabel("Net price").fill("850");
  await page.getByRole("button", { name: "Remove: Line 2" }).press("Enter");
  await press(paneOf(page), "Undo");
  await line(2).getByLabel("Discount").fill("10");
  await page.getByRole("main").getByRole("link", { name: "Invoices", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Invoices", level: 2 })).toBeVisible();
  expect((await act("invoice.get", { invoice: id })).lines).toMatchObject([
    { description: "Consulting", price: 850 },
    { description: "Travel", quantity: 150, net: 40.5 },
  ]);

  await act("invoice.issue", { invoice: id });
  await openWorkspace(page, url);
  const dialog = page.getByRole("dialog");
  await press(page, "Credit a part");
  await dialog.getByRole("textbox", { name: /^Amount/ }).fill("100");
  await expect(dialog).toContainText("119,00");
  await inspect(page, "credit");
  await dialog.getByRole("button", { name: /credit/i }).click();
  await expect(page.getByRole("button", { name: "Send the credit note" })).toBeVisible();
  await press(page, "Make it recurring");
  await expect(dialog.getByRole("button", { name: "Set up the recurring invoice" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Make it recurring" })).toBeFocused();

  await press(page, "Copy");
  await expect(line(2).getByLabel("Discount")).toHaveValue("10");
  await page.getByRole("combobox", { name: "Client" }).fill("akme");
  await expect(page.getByRole("option", { name: /^Acme GmbH/ })).toBeVisible();
  await page.keyboard.press("Enter");
  await page.getByText("VAT and currency").click();
  await page.getByLabel("Currency", { exact: true }).selectOption("USD");
  await page.getByRole("button", { name: /how many USD one euro buys/ }).click();
  await expect(page.getByLabel("Exchange rate")).toBeFocused();
  await page.keyboard.type("1,25");
  await expect(previewOf(page)).toContainText("393,76");
  await inspect(page, "currency");
  await press(page, "Delete the draft");
  await press(dialog, "Delete the draft");
  await expect(page.getByRole("heading", { name: "Invoices", level: 2 })).toBeVisible();
});

test.describe("in German, on a phone", () => {
  test.use({ locale: "de-DE", viewport: phone });

  test("an offer to a new client becomes a deposit and a final invoice, without the chat", async ({
    page,
    guided,
    mail,
  }) => {
    const { home } = await openBusiness(page, guided);
    await openWorkspace(page, `${home}/offers`);
    const [pane, dialog] = [paneOf(page), page.getByRole("dialog")];
    const title = pane.getByRole("heading", { level: 2 }).first();
    const line = (position) => page.getByRole("group", { name: `Position ${position}` });
    async function issue() {
      await press(pane, "Ausstellen");
      await expect(dialog).toContainText("nur noch stornieren");
      await inspect(page, "ausstellen");
      await press(dialog, "Rechnung ausstellen");
    }

    await page.getByRole("link", { name: "Neues Angebot" }).click();
    await page.getByRole("combobox", { name: "Kunde" }).fill("Kranich KG");
    await page.getByRole("option", { name: "„Kranich KG“ neu anlegen" }).click();
    await dialog.getByLabel("E-Mail").fill("post@kranich.example.com");
    await dialog.getByLabel("Straße").fill("Am Deich 4");
    await dialog.getByLabel("Postleitzahl").fill("24103");
    await dialog.getByLabel("Ort", { exact: true }).fill("Kiel");
    await inspect(page, "neuer-kunde");
    await press(dialog, "Anlegen und auswählen");

    await line(1).getByLabel("Beschreibung").fill("Gestaltung des Katalogs");
    await line(1).getByLabel("Menge").fill("12,5");
    await line(1).getByLabel("Einheit").selectOption("Stunde");
    await line(1).getByLabel("Nettopreis").fill("96");
    await press(pane, "Position hinzufügen");
    await expect(line(2).getByLabel("Beschreibung")).toBeFocused();
    for (const typed of ["Gedruckte Kataloge", "200 Stück", "", "3,35", "5", "7"]) {
      await page.keyboard.type(typed);
      await page.keyboard.press("Tab");
    }
    await saved(page);
    await line(1).scrollIntoViewIfNeeded();
    await inspect(page, "angebot");
    await press(pane, "Senden");
    const missing = page.getByRole("region", { name: /fehlt noch/ });
    await expect(missing).toBeVisible();
    await inspect(page, "fehlt");

    await missing.getByRole("link").first().click();
    await page.getByRole("radio", { name: "Nein" }).check();
    await page.getByLabel("Geschäftsführer").fill("Mara Lindner");
    await page.getByLabel("Sitz").fill("Dresden");
    await page.getByLabel("IBAN").fill("de89 3704 0044 0532 0130 00");
    await page.getByLabel("Nächste Rechnungsnummer").fill("R-0417");
    await press(page, "Speichern");
    await saved(page);
    await inspect(page, "einstellungen");
    await page.getByRole("link", { name: "Zurück zum Angebot" }).click();
    await press(pane, "Vorschau");
    await expect(previewOf(page)).toContainText("2.109,06");
    await inspect(page, "vorschau");
    await press(pane, "Senden");
    expect(await textOf((await send(page, mail, "Kranich")).attachments[0].bytes)).toContain("2.109,06");
    await inspect(page, "gesendet");

    await press(pane, "Abschlag berechnen");
    await dialog.getByLabel("Abschlag in %").fill("40");
    await dialog.getByRole("button", { name: /^Entwurf aus AN-/ }).click();
    await issue();
    await expect(title).toHaveText("Abschlagsrechnung R-0417");
    await press(pane, "Zahlung erfassen");
    await press(dialog, "Zahlung erfassen");
    await expect(pane.getByRole("status").first()).toHaveText("Bezahlt");
    await inspect(page, "abschlag");

    await press(pane, "Schlussrechnung schreiben");
    await dialog.getByRole("button", { name: /^Entwurf aus AN-/ }).click();
    await issue();
    await expect(title).toHaveText("Schlussrechnung R-0418");
    await expect(page.getByRole("region", { name: "Dokument" })).toContainText(/R-0417.*1\.265,43/s);

    await openWorkspace(page, `${home}/offers?status=accepted`);
    await expect(page.getByRole("row").last()).toContainText(/Kranich KG.*Angenommen.*2\.109,06/);
    await inspect(page, "angebote");
  });
});
