import { dayOf } from "@prokura/core";
import { press, readyToBill } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";

const year = Number(dayOf(new Date()).slice(0, 4)) - 1;

test("a business moves in from its home page, and its earlier returns are not overdue", async ({
  page,
  bare,
}) => {
  const { home, act } = await readyToBill(page, bare);
  await act("tax.update_settings", { method: "soll", frequency: "quarterly", fromYear: year });
  await act("bank.add_account", { name: "Geschäftskonto" });
  const follow = (name) => page.getByRole("link", { name, exact: true }).click();
  const stepOf = (name) =>
    page.getByRole("listitem").filter({ has: page.getByRole("link", { name, exact: true }) });
  async function save(values) {
    for (const [label, value] of Object.entries(values))
      await page.getByRole("textbox", { name: label, exact: true }).fill(value);
    await press(page, "Save");
  }
  const isSaved = () => expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await openWorkspace(page, `${home}/home`);
  await follow("Move in");
  await follow("Start date");
  await save({ "Start date": `1.7.${year}` });
  await isSaved();

  await follow("Next: VAT returns already filed");
  await save({ "VAT returns filed elsewhere up to": "Mai", "VAT still to pay for them": "1.900" });
  await expect(page.getByText(`lies within the return for Q2 ${year}`).first()).toBeVisible();
  await save({ "VAT returns filed elsewhere up to": "Juni" });
  await isSaved();

  await follow("All steps");
  await follow("Accounts and cash");
  await save({ Geschäftskonto: "8.750,40" });
  await isSaved();
  await follow("All steps");
  await expect(stepOf("Accounts and cash")).toContainText(/8\.750,40\s€Done/);
  await inspect(page, "checklist");

  await page.setViewportSize(phone);
  await inspect(page, "checklist-phone");
  await follow("The year up to the start");
  await save({ "Sales at 19%, or as a Kleinunternehmer": "30.000" });
  await isSaved();
  await inspect(page, "totals-phone");

  await page.goto(`${home}/taxes`);
  await expect(page.getByRole("row", { name: `Q2 ${year}` })).toContainText("Filed elsewhere");
  await inspect(page, "returns-phone");
});
