import { addDays, dayOf } from "@prokura/core";
import { inspect, openWorkspace, phone, signUp } from "./support/screens";
import { expect, test } from "./support/servers";

const daysAgo = (days) => addDays(dayOf(new Date()), -days);
const address = { street: "Hafenstraße 7", postcode: "20457", city: "Hamburg" };

test("home leads to what is overdue, and the list finds, filters and prepares it", async ({
  page,
  guided,
  context,
}) => {
  await signUp(page, guided);
  const [company] = /\/companies\/[\w-]+/.exec(page.url());
  async function act(action, input) {
    const headers = { origin: guided.url };
    const response = await page.request.post(`${guided.url}/api${company}/actions/${action}`, {
      headers,
      data: { input },
    });
    const { problems, data } = await response.json();
    expect(problems).toBeUndefined();
    return data;
  }
  async function issue(client, age, price) {
    const { id } = await act("invoice.create", {
      client,
      description: "Beratung",
      price,
      issuedOn: daysAgo(age),
    });
    return (await act("invoice.issue", { invoice: id })).number;
  }
  const link = (name) => page.getByRole("link", { name });
  const rows = page.getByRole("table", { name: /Invoices|Rechnungen/ }).locator("tbody tr");

  await act("company.update", {
    name: "Łukasz Wójcik",
    legalForm: "freelancer",
    taxNumber: "3201012312340",
    ...address,
  });
  await openWorkspace(page, `${guided.url}${company}/home`);
  await expect(link(/complete the invoice settings/)).toBeVisible();
  await page.goto(`${guided.url}${company}/invoices`);
  await expect(page.getByText("No invoices yet")).toBeVisible();

  await act("invoice.update_settings", { smallBusiness: false, representatives: "Łukasz Wójcik" });
  for (const name of ["Acme GmbH", "Müller & Söhne Straßenbau KG"])
    await act("client.create", { name, email: `${name.length}@example.com`, ...address });
  await act("invoice.mark_paid", { invoice: await issue("Acme", 60, 2400), paidOn: daysAgo(45) });
  const late = await issue("Müller", 30, 1000);
  await act("invoice.mark_paid", { invoice: late, amount: 190 });
  await issue("Acme", 20, 500);
  await issue("Acme", 1, 12_345.67);
  await act("invoice.create", { client: "Acme", description: "Workshop", price: 900 });

  await openWorkspace(page, `${guided.url}${company}/invoices/recurring`);
  await page.getByRole("button", { name: "Repeat an invoice" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: late }).check();
  await expect(dialog.getByText("Its period of supply")).toBeVisible();
  await expect(dialog.getByRole("radio", { name: late })).toBeChecked();
  await dialog.getByRole("button", { name: "Set up the recurring invoice" }).click();
  await expect(page.getByText(/Next draft on/)).toBeVisible();
  await page.getByRole("button", { name: "New recurring invoice" }).click();
  await expect(dialog.getByLabel(/^Net price/)).toBeVisible();
  await expect(dialog.getByLabel(/^(Client|Description|Net price).*optional/)).toHaveCount(0);
  await dialog.getByLabel(/^Client/).fill("acme");
  await dialog.getByLabel(/^Description/).fill("Hosting");
  await dialog.getByLabel(/^Net price/).fill("10");
  await expect(dialog).toContainText("11,90");
  await dialog.getByLabel(/^Quantity/).fill("2");
  await expect(dialog).toContainText("23,80");
  await inspect(page, "recurring");

  await openWorkspace(page, `${guided.url}${company}/home`);
  await expect(page.getByRole("region", { name: "Money in and out" })).toContainText(
    /1\.595,00\s€ of it overdue/,
  );
  await expect(link(/falls due/)).toBeVisible();
  await inspect(page, "home");
  await link("2 invoices are overdue").click();
  await expect(rows).toHaveText([/16 days overdue/, /6 days overdue/]);

  await link(/^All \d/).click();
  await expect(rows).toHaveCount(5);
  await page.getByRole("searchbox").fill("mueller");
  await page.keyboard.press("Enter");
  await expect(rows).toHaveText([new RegExp(late)]);
  await openWorkspace(page, `${guided.url}${company}/invoices`);
  await page.getByLabel("Select all on this page").check();
  await expect(page.getByText("4 selected")).toBeVisible();
  await inspect(page, "list");
  await page.getByRole("button", { name: "Prepare 2 reminders" }).click();
  await expect(page).toHaveURL(/\/send\?ids=[\w-]+(,|%2C)[\w-]+$/);

  await context.addCookies([{ name: "prokura.locale", value: "de", url: guided.url }]);
  await page.setViewportSize(phone);
  await openWorkspace(page, `${guided.url}${company}/invoices`);
  await page.getByLabel(`${late} auswählen`).check();
  await inspect(page, "list-phone");
  await openWorkspace(page, `${guided.url}${company}/home`);
  await inspect(page, "home-phone");
});
