import { acme, paneOf, press } from "./support/billing";
import { chatOf, inspect, saved, signUp, tell } from "./support/screens";
import { expect, test } from "./support/servers";

test("a business that exists already finds its way from the first page to an invoice in dollars", async ({
  page,
  guided,
}) => {
  await signUp(page, guided);
  const [pane, dialog] = [paneOf(page), page.getByRole("dialog")];
  const follow = (name) => page.getByRole("link", { name }).click();
  async function fillAddress({ street, postcode, city }) {
    await page.getByLabel(/^Street/).fill(street);
    await page.getByLabel(/^Postcode/).fill(postcode);
    await page.getByLabel(/^Town/).fill(city);
  }
  async function save() {
    await press(page, "Save");
    await saved(page);
  }

  await follow("Write invoices for a business that exists already");
  await page.getByLabel("Name", { exact: true }).fill("Studio Wójcik");
  await page.getByLabel("Legal form").selectOption("Freelancer");
  await inspect(page, "details");
  await save();
  await follow("Go to the invoices");
  await follow("New invoice");
  await page.getByRole("combobox", { name: "Client" }).fill(acme.name);
  await page.getByRole("option", { name: /Acme/ }).click();
  await dialog.locator("[type=submit]").click();
  await page.getByLabel("Description").fill("Consulting");
  await page.getByLabel("Net price").fill("800");
  await page.getByText("VAT and currency").click();
  await page.getByLabel("Currency", { exact: true }).selectOption("USD");
  await page.getByLabel("Exchange rate").fill("1,25");

  await follow(/^Enter the address of Acme/);
  await fillAddress(acme);
  await save();
  await follow("Draft");
  await follow(/^Enter your business address/);
  await fillAddress({ street: "Bischofsweg 32", postcode: "01099", city: "Dresden" });
  await page.getByLabel(/^Tax number/).fill("3201012312340");
  await save();
  await follow("Back to the draft");
  await follow(/^Say whether you are a Kleinunternehmer/);
  await page.getByRole("radio", { name: "No" }).check();
  await save();
  await follow("Back to the draft");
  await press(pane, "Issue");
  await press(dialog, "Issue the invoice");
  await expect(pane.getByRole("heading", { level: 2 }).first()).toHaveText(/^Invoice RE-\d{4}-0001$/);

  await press(pane, "Record a payment");
  await expect(dialog.getByLabel("Amount in USD")).toBeVisible();
  await dialog.getByLabel("In euros", { exact: true }).fill("760");
  await inspect(page, "dollars");
  await press(dialog, "Record the payment");
  await expect(pane.getByRole("status").first()).toHaveText("Paid");
});

test("asked to bill, a company without a legal form is asked for that first", async ({ page, guided }) => {
  await signUp(page, guided);
  const chat = chatOf(page);
  const form = chat.getByRole("form", { name: "Change the company details" });
  await tell(page, "bill Acme three days at 800");
  await form.getByLabel("Name").fill("Elbwabe GmbH");
  await form.getByRole("radio", { name: "GmbH" }).check();
  await inspect(page, "legal-form");
  await press(form, "Continue");
  await press(chat, "Save the company details");
  await expect(page.getByRole("link", { name: "Invoices", exact: true })).toBeVisible();
  await tell(page, "bill Acme three days at 800");
  await expect(chat.getByRole("button", { name: "Add “Acme” as a client" })).toBeVisible();
  await inspect(page, "asked-again");
});
