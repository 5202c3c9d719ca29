import { addDays, dayOf, formatDay } from "@prokura/core";
import { call, corporateTaxAfterFounding, say } from "@prokura/testing";
import { headingOf, stepOf, unfold } from "./support/roadmap";
import {
  chatOf,
  fieldOf,
  formOf,
  fromMenu,
  inspect,
  listening,
  openWorkspace,
  phone,
  saved,
  signUp,
  tell,
} from "./support/screens";
import { expect, test } from "./support/servers";
import { fillTwoFounderUg, submitIncorporation } from "./support/two-founders";

const inDays = (days) => formatDay(addDays(dayOf(new Date()), days));
const button = (within, name) => within.getByRole("button", { name, exact: true });
const header = (page) => page.getByRole("navigation", { name: /^(Main|Hauptnavigation)$/ });
const title = (page) => page.getByRole("heading", { level: 1 });
const follow = (page, link) => Promise.all([listening(page), link.click()]);

const asGmbh = [
  ["update_company", { legalForm: "gmbh" }],
  ["update_capital", { amount: 25000, payIn: "full", inKind: false }],
  ["update_shareholder", { id: 1, nominal: 15000 }],
  ["update_shareholder", { id: 2, nominal: 10000 }],
];

async function finish(page) {
  await page.getByRole("checkbox", { name: /^(I have checked the answers|Ich habe die Angaben)/ }).check();
  await page
    .getByRole("button", { name: /^(Finish and hand it in myself|Abschließen und selbst abgeben)$/ })
    .click();
  await expect(title(page)).toHaveText(/^(Ready to hand in|Bereit zur Abgabe)$/);
}

async function recordFiling(page, label, proof) {
  const record = page.getByRole("form", { name: "Record it as handed in" });
  await record.getByLabel("Handed in on").fill(inDays(0));
  await record.getByLabel(label).fill(proof);
  await record.getByRole("button").click();
  await expect(title(page)).toHaveText(`Handed in on ${inDays(0)}`);
}

test("a new GmbH goes by chat from its deed to its Steuernummer", async ({
  page,
  context,
  withModel,
  standIn,
  mail,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await signUp(page, withModel);
  const home = page.url().replace("/incorporation", "");
  await fillTwoFounderUg(page, asGmbh);
  await submitIncorporation(page);
  await openWorkspace(page, `${home}/roadmap`);
  await expect(header(page).getByRole("link", { name: "Tax registration" })).toBeHidden();
  const deed = stepOf(page, "Notary appointment").getByLabel("Date of the deed");
  await deed.fill(inDays(-10));
  await deed.press("Enter");
  await expect(header(page).getByRole("link", { name: "Tax registration" })).toBeVisible();
  const mailsBefore = mail.messages.length;

  const [start, ...edits] = corporateTaxAfterFounding.map(([action, input]) =>
    call(
      `corporate_tax_${action}`,
      input.founding ? { ...input, founding: { ...input.founding, startsOn: inDays(0) } } : input,
    ),
  );
  await test.step("the chat leads to the questionnaire, which starts with the founding's facts", async () => {
    standIn.script(start, say("Most of it is known. Is the company run from its business address?"));
    await tell(page, "Now our GmbH needs its tax number");
    await expect(page).toHaveURL(`${home}/corporate_tax`);
    expect(JSON.stringify(standIn.requests[0].body.messages)).toContain("Wiśniewski");
    await expect(fieldOf(page, "company.seat")).toHaveValue("Dresden");
    await expect(fieldOf(page, "company.seat")).toHaveAccessibleDescription(/Carried over/);
    await expect(fieldOf(page, "founding.notarisedOn")).toHaveValue(inDays(-10));
    await inspect(page, "carried-over");
  });

  await test.step("the model fills in the rest, and ends with the link", async () => {
    standIn.script(edits, call("corporate_tax_get_submission_link", {}), say("Please check the preview."));
    await tell(page, "Yes. We expect 60.000 € of turnover this year, and the rest is in my notes.");
    await expect(fieldOf(page, "turnover.foundingYear")).toHaveValue("60.000");
    await expect(chatOf(page).getByRole("link", { name: "Open the preview" })).toBeVisible();
    await inspect(page, "filled");
    await chatOf(page).getByRole("link", { name: "Open the preview" }).click();
    await expect(title(page)).toHaveText(/Nothing has been sent yet/);
    await expect(
      page
        .getByRole("definition")
        .filter({ hasText: /^Dresden\s*Carried over$/ })
        .first(),
    ).toBeVisible();
    await inspect(page, "preview");
  });

  await test.step("Submit gives the sheet, and the roadmap waits for the Transferticket", async () => {
    await finish(page);
    await page.getByRole("button", { name: /^Copy.*IBAN/ }).click();
    expect((await page.evaluate(() => navigator.clipboard.readText())).replaceAll(" ", "")).toBe(
      "DE89370400440532013000",
    );
    await inspect(page, "sheet");

    await openWorkspace(page, `${home}/roadmap`);
    const step = stepOf(page, "Tax office");
    await expect(headingOf(step)).not.toContainText("Done");
    await unfold(step);
    await step.getByRole("link", { name: "Hand it in and record that" }).click();
    await recordFiling(page, "Transferticket", "et0027a4kx93bq7zt1m5c8vw2hd6r0ne");
  });

  const arrived = page.getByRole("form", { name: "Save the Steuernummer" });
  await arrived.getByRole("textbox").fill("201/123/12340");
  await arrived.getByRole("button").click();
  await expect(page.getByText("Correct the Steuernummer …")).toBeVisible();
  await inspect(page, "handed-in");
  await openWorkspace(page, `${home}/roadmap`);
  await expect(headingOf(stepOf(page, "Tax office"))).toContainText("Done");
  await fromMenu(page, "Settings");
  await expect(page.getByLabel("Tax number")).toHaveValue("201/123/12340 (Sachsen)");
  expect(mail.messages.slice(mailsBefore).flatMap(({ attachments }) => attachments)).toEqual([]);
});

test.describe("in German, on a phone", () => {
  test.use({ locale: "de-DE", viewport: phone });

  test("a freelancer is guided from a first sentence to the sheet", async ({ page, guided }) => {
    await signUp(page, guided);
    await inspect(page, "welcome");
    await tell(page, "Ich bin freiberufliche Übersetzerin und brauche eine Steuernummer");
    await expect(page).toHaveURL(/\/freelancer_tax$/);

    const question = (words) => chatOf(page).getByRole("form", { name: words });
    const press = (words, name) => question(words).getByRole("button", { name }).click();
    async function type(words, answer) {
      await expect(question(words)).toBeVisible();
      await tell(page, answer);
    }

    await type(/Womit machen Sie sich/, "Übersetzungen aus dem Polnischen");
    await expect(question(/freien Beruf oder/)).toBeVisible();
    await inspect(page, "profession");
    await press(/freien Beruf oder/, /^Freier Beruf/);
    await type(/Wann beginnt/, inDays(0));
    await type(/voller Name/, "Małgorzata Brückner");
    await press(/Anrede/, "Frau");
    await type(/geboren/, "14. März 1991");
    await type(/Welchen Beruf/, "Übersetzerin");
    await press(/Kirchensteuer/, /^Nicht kirchensteuerpflichtig/);
    await type(/Identifikationsnummer/, "DE136695976");
    await expect(chatOf(page)).toContainText(/USt-IdNr/);
    await type(/Identifikationsnummer/, "86 095 742 719");
    await type(/Familienstand/, "ledig");
    await type(/Wo wohnen Sie/, "Ostra-Allee 9a, 01067 Dresden");
    await type(/umgezogen/, "nein");
    await press(/letzten drei Jahren/, "Nein");
    await press(/Wohnanschrift auch/, "Ja");
    await press(/weitere Betriebsstätten/, "Nein");
    await press(/Gründen Sie neu/, /^Neugründung/);
    await type(/etwas davon/, "nichts davon");
    await type(/welches Finanzamt/, "Dresden-Süd");
    await type(/Nummer des Finanzamts/, "3203");
    await press(/Steuerberater\?/, "Nein");
    await press(/Post vom Finanzamt/, /^Die eigene Anschrift/);
    await type(/Gewinn erwarten Sie vom/, "15.000");
    await type(/Gewinn erwarten Sie im/, "19k");
    await press(/weitere Einkünfte/, "Nein");
    await press(/Abzüge/, "Nein");
    await press(/ermitteln Sie Ihren Gewinn/, /^Einnahmenüberschuss/);
    await type(/Lohn oder Gehalt/, "keine");
    await type(/zur Umsatzsteuer etwas/, "nein");
    await type(/Umsatz erwarten Sie vom/, "18.000 €");
    await type(/Umsatz erwarten Sie im/, "23.000");
    await expect(question(/Kleinunternehmer sein/)).toContainText("25.000");
    await inspect(page, "consequences");
    await press(/Kleinunternehmer sein/, /^Kleinunternehmer/);
    await press(/mit der Leistung fällig/, /^Istversteuerung/);
    await press(/Aus welchem Grund/, /^Freier Beruf/);
    await press(/Brauchen Sie eine USt/, /^Nicht nötig/);
    await type(/besonderen Fälle/, "nein");
    await press(/wessen Konto/, /^Das eigene/);
    await type(/IBAN/, "DE89 3704 0044 0532 0130 00");
    await press(/anderes Konto/, "Nein");
    await button(chatOf(page), "Link zur Vorschau").click();

    await button(page, "Formular").click();
    await inspect(page, "form");
    await button(page, "Chat").click();
    await chatOf(page).getByRole("link", { name: "Vorschau öffnen" }).click();
    await expect(page.getByRole("main")).toContainText(/Małgorzata.*14\.03\.1991.*19\.000/s);
    await inspect(page, "preview");
    await finish(page);
    await expect(page.getByRole("main")).toContainText("Beim Finanzamt ist noch nichts angekommen");
    await inspect(page, "sheet");
  });
});

test("a trader takes a wrong turn, and then goes by the form alone to the office's receipt", async ({
  page,
  guided,
}) => {
  await signUp(page, guided);
  await inspect(page, "beginnings");
  const form = formOf(page);
  const ways = form.getByRole("navigation", { name: "Or begin somewhere else" });
  const pick = (group, option) =>
    form.getByRole("group", { name: group, exact: true }).getByRole("radio", { name: option }).check();

  await pick("Legal form", /^GmbH/);
  await expect(ways).toBeHidden();
  await form.getByText("Start over or choose another form").click();
  await button(form, "Abandon this incorporation").click();
  await follow(page, ways.getByRole("link", { name: /^Register a trade/ }));
  await button(page, "Close chat").click();

  await pick("Legal form", /^Sole trader/);
  await pick("In the commercial register", "No");
  await pick("Reason", /^New/);
  await form.getByLabel("Start date").fill(inDays(14));
  await form.getByLabel("Main activity").fill("Handel mit Fahrradzubehör über das Internet");
  await form
    .getByRole("group", { name: "Sectors" })
    .getByLabel(/^(Commerce|Trade|Retail)/)
    .check();
  await pick("Sideline", "Yes");
  await pick("Has staff", "No");
  await pick("Establishment", /^Head office/);
  await pick("Licence", /^Not needed/);
  await form
    .getByRole("region", { name: "Owner or directors" })
    .getByRole("button", { name: /^Add/ })
    .last()
    .click();
  const typed = {
    "owners.1.firstName": "Jördis",
    "owners.1.lastName": "Kaminski",
    "owners.1.birthDate": "14.3.1991",
    "owners.1.birthPlace": "Rostock",
    "office.tradeOffice": "Gewerbeamt Leipzig",
  };
  for (const at of ["premises", "owners.1"])
    Object.assign(typed, {
      [`${at}.street`]: "Lindenauer Markt 8",
      [`${at}.postcode`]: "04177",
      [`${at}.city`]: "Leipzig",
    });
  for (const [path, value] of Object.entries(typed)) await fieldOf(page, path).fill(value);
  await pick("Gender", "Female");
  await form.getByLabel("Birth country").selectOption("Germany");
  await form.getByLabel("Nationalities").selectOption("Germany");
  await saved(page);
  await inspect(page, "form");

  await button(form, "Review the answers").click();
  await expect(page.getByRole("main")).toContainText(/Fahrradzubehör.*Kaminski/s);
  await inspect(page, "preview");
  await finish(page);
  const sheet = await page.request.get(
    await page
      .getByRole("link", { name: /PDF$/ })
      .first()
      .getAttribute("href")
      .then((href) => guided.url + href),
  );
  expect(sheet.headers()["content-type"]).toBe("application/pdf");
  await recordFiling(page, "The office's receipt", "GewA 2027-0142");

  await follow(page, page.getByRole("link", { name: "Back to the form" }));
  await follow(page, form.getByRole("link", { name: /^Next: / }));
  await expect(fieldOf(page, "person.lastName")).toHaveValue("Kaminski");
  await expect(fieldOf(page, "person.lastName")).toHaveAccessibleDescription(/Carried over/);
  await expect(fieldOf(page, "work.startsOn")).toHaveValue("");
  const sameDay = form.getByRole("button", { name: `Enter ${inDays(14)} here too` });
  await sameDay.scrollIntoViewIfNeeded();
  await inspect(page, "next");
  await sameDay.click();
  await expect(fieldOf(page, "work.startsOn")).toHaveValue(inDays(14));
});
