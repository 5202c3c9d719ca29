import { press, readyToBill } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, whileReading } from "./support/uploads";

const list = [
  "Ausgaben 2026",
  "Datum;Empfänger;Beschreibung;Kategorie;Brutto;MwSt",
  "02.03.2026;Quendel Bedarf;Papier <b>A4</b>;Büromaterial;11,90;1,90",
  "05.03.2026;Funkwelle;Vertrag März;Handy;59,50;9,50",
  "09.03.2026;Zwirbel;Bestellung 7;Krimskrams;23,80;3,80",
  ";;Summe;;95,20;15,20",
].join("\n");

test("an expense list is mapped and booked, and one of its rows gets a business share", async ({
  page,
  bare,
}) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  const { home } = await readyToBill(page, bare);
  await openWorkspace(page, `${home}/bank/imports`);
  await page.getByRole("link", { name: /Bring in an expense list/ }).click();
  await chooseFiles(page, "Upload an expense list", { "ausgaben.csv": list });
  const opened = page.getByRole("region", { name: "Uploaded files" }).getByRole("link");
  await expect(opened).toBeVisible(whileReading);
  await inspect(page, "upload");
  await opened.click();
  await expect(page.getByLabel("Handy")).toHaveValue("phone");
  await page.getByLabel("Krimskrams").selectOption("Other expenses");
  await inspect(page, "mapping");
  await press(page, "Continue to the preview");

  await page.getByLabel("Where did the money come from?").selectOption("Paid privately, by me");
  await expect(page.getByRole("table", { name: "To be added" })).toContainText(
    "Office supplies, 19% included",
  );
  await page.setViewportSize(phone);
  await inspect(page, "preview");
  await press(page, "Use this account");
  await press(page, "Import 3 transactions");
  await page.getByRole("link", { name: "Funkwelle" }).click();

  await press(page, "Business share");
  await page.getByLabel("Business share in %").fill("60");
  await inspect(page, "share");
  await press(page, "Book the share");
  await expect(page.getByRole("listitem").filter({ hasText: "Phone, 60% business" })).toContainText("35,70");
});
