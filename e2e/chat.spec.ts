import { acme, press, readyToBill } from "./support/billing";
import { chatOf, fromMenu, inspect, listening, openWorkspace, phone, tell } from "./support/screens";
import { expect, test } from "./support/servers";

const draftPage = /\/invoices\/[\da-f-]{36}$/;

test("without a model, a sentence becomes a draft that opens beside the chat", async ({ page, guided }) => {
  const { home, act } = await readyToBill(page, guided);
  await act("client.create", { ...acme, city: "Jena", postcode: "07743" });
  await openWorkspace(page, home);
  await expect(page).toHaveURL(`${home}/home`);
  const chat = chatOf(page);

  await tell(page, "bill Acme three days at 800");
  await chat.getByRole("button", { name: /Jena/ }).click();
  await expect(chat.getByLabel("Net price per unit")).toHaveValue("800");
  await chat.getByLabel("Description").fill("Strategy workshop");
  await inspect(page, "form");
  await Promise.all([listening(page), press(chat, "Continue")]);
  await expect(page).toHaveURL(draftPage);
  const message = chat.getByRole("textbox", { name: "Message" });
  await expect(message).toBeFocused();
  await expect(message).toHaveAccessibleDescription(/Invoice \(draft\) to Acme GmbH/);
  await inspect(page, "draft");

  await tell(page, "issue it");
  await press(chat.getByRole("article"), "Issue the invoice");
  await expect(chat.getByRole("button", { name: "Prepare the email to the client" })).toBeVisible();

  await openWorkspace(page, `${home}/clients`);
  await tell(page, "who owes me money");
  const owed = chat.getByRole("table", { name: "Open invoices" });
  await expect(owed.getByRole("row", { name: /Acme GmbH/ })).toContainText("2.856,00");
  await expect(page).toHaveURL(`${home}/clients`);
  await inspect(page, "table");
  await owed.getByRole("link").click();
  await expect(page).toHaveURL(draftPage);
});

test.describe("in German, on a phone", () => {
  test.use({ locale: "de-DE", viewport: phone });

  test("the chat stays in view when it has made a draft", async ({ page, guided }) => {
    const { home } = await readyToBill(page, guided);
    await openWorkspace(page, `${home}/home`);
    await page.getByRole("button", { name: "Menü" }).click();
    await inspect(page, "menu");
    await page.keyboard.press("Escape");
    await Promise.all([listening(page), fromMenu(page, "Rechnungen")]);
    await press(page, "Chat");
    await tell(page, "Rechnung an Acme über 12 Stunden Beratung à 95 € und Anfahrt 45 €");
    await expect(page).toHaveURL(draftPage);
    await expect(chatOf(page).getByRole("row", { name: /Beratung/ })).toContainText("1.140,00");
    await inspect(page, "draft-phone");
  });
});
