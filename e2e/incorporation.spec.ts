import { readFile } from "node:fs/promises";
import { say, think, twoFounderUg } from "@prokura/testing";
import { unzipSync } from "fflate";
import { extractText } from "unpdf";
import { chatOf, fieldOf, formOf, inspect, listening, phone, saved, signUp, tell } from "./support/screens";
import { expect, test } from "./support/servers";
import { fillTwoFounderUg, tool } from "./support/two-founders";

const textOf = async (pdf) => (await extractText(new Uint8Array(pdf), { mergePages: true })).text;

async function declareAndPress(page, button) {
  await page.getByRole("checkbox", { name: /The answers are correct/ }).check();
  await page.getByRole("button", { name: button }).click();
}

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("by the form alone, with no mail server, to a package to download", async ({ page, bare }) => {
    const { password } = await signUp(page, bare);
    await inspect(page, "empty");
    await page.getByRole("button", { name: "Chat schließen" }).click();
    const form = formOf(page);
    const section = (name) => form.getByRole("region", { name, exact: true });
    const pick = (within, group, option) =>
      within.getByRole("group", { name: group, exact: true }).getByRole("radio", { name: option }).check();

    await pick(form, "Rechtsform", /^UG/);
    await form.getByLabel("Firmenname").fill("Elbfunke UG");
    await form
      .getByLabel("Unternehmensgegenstand")
      .fill("Entwicklung und Vertrieb von Software für Imkereien");
    await expect(form.getByLabel("Firmenname")).toHaveValue("Elbfunke UG (haftungsbeschränkt)");
    await form.getByLabel("Straße und Hausnummer").fill("Wilsdruffer Straße 12");
    await form.getByLabel("Postleitzahl", { exact: true }).fill("01067");
    await form.getByLabel("Ort", { exact: true }).fill("Dresden");
    await page.keyboard.press("Tab");
    await form.getByRole("button", { name: "Dresden" }).click();

    const capital = fieldOf(page, "capital.amount");
    await capital.fill("zweitausend?");
    await capital.press("Enter");
    await expect(form.getByRole("alert")).toContainText("Geben Sie einen Betrag in Euro ein");
    await expect(capital).toHaveValue("zweitausend?");
    await capital.fill("2k");
    await capital.press("Enter");
    await expect(capital).toHaveValue("2.000");

    await form.getByRole("button", { name: "Angaben prüfen" }).click();
    await expect(form.getByRole("region", { name: "So geht es noch nicht weiter" })).toBeFocused();
    await inspect(page, "errors");

    const founders = [
      ["Łukasz", "Wójcik", "Polen", "1.1.1990", "Herr", "2/3", "1.333"],
      ["Şeyda", "Köhler", "Deutschland", "14. März 1992", "Frau", "667"],
    ];
    for (const [index, [first, last, country, born, title, share, rounded]] of founders.entries()) {
      await form.getByRole("button", { name: "Gesellschafter hinzufügen" }).last().click();
      await expect(form.getByRole("heading", { name: `Gesellschafter ${index + 1}` })).toBeFocused();
      await form
        .getByRole("group", { name: `Gesellschafter ${index + 1}` })
        .getByLabel("Eine Person")
        .check();
      await form.getByLabel("Vornamen").nth(index).fill(first);
      await form.getByLabel("Nachname").nth(index).fill(last);
      await page.keyboard.press("Tab");
      const card = form.getByRole("group", { name: `${first} ${last}` });
      await pick(card, "Spricht Deutsch", "Ja");
      await card.getByLabel("Staatsangehörigkeiten").selectOption(country);
      await card.getByLabel("Geburtsdatum").fill(born);
      await pick(card, "Anrede in der Urkunde", title);
      await card.getByLabel("Straße und Hausnummer").fill("Lindenweg 4");
      await card.getByLabel("Postleitzahl").fill("01067");
      await card.getByLabel("Ort", { exact: true }).fill("Dresden");
      await card.getByLabel("Anteil am Stammkapital").fill(share);
      await page.keyboard.press("Enter");
      if (rounded) await card.getByRole("button", { name: rounded }).click();
      await saved(page);
    }

    await capital.fill("1.500");
    await capital.press("Enter");
    await expect(section("Stammkapital")).toContainText(
      /Anteile ergeben zusammen 2\.000\s€, das Stammkapital beträgt aber 1\.500\s€/,
    );
    await inspect(page, "mismatch");
    await capital.fill("2,000");
    await capital.press("Enter");
    await expect(section("Stammkapital")).not.toContainText("Anteile ergeben");

    await form.getByRole("button", { name: "Geschäftsführer hinzufügen" }).last().click();
    await pick(section("Geschäftsführung"), "Person", "Şeyda Köhler");
    await pick(section("Geschäftsführung"), "Gesetzlicher Ausschlussgrund", "Nein");
    await form.getByLabel("Nichts davon").check();
    await pick(form, "Notartermin", "Vor Ort");
    await pick(form, "Art des Vertrags", /Anlage 1/);
    await form.getByLabel("Name des Notariats").fill("Notariat am Altmarkt");
    await form.getByLabel("E-Mail-Adresse des Notariats").fill("notariat@example.com");
    await form.getByRole("button", { name: "Angaben prüfen" }).click();

    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Noch ist nichts gesendet/);
    await expect(page.getByRole("main")).toContainText("01.01.1990");
    await inspect(page, "preview");
    await page.getByRole("checkbox", { name: /Die Angaben sind richtig/ }).check();
    await page.getByLabel("Ihr Passwort").fill("not the password");
    await page.getByRole("button", { name: "Abschließen und Paket erstellen" }).click();
    await expect(page.getByRole("button", { name: "Das Passwort stimmt nicht." })).toBeVisible();
    await page.getByLabel("Ihr Passwort").fill(password);
    await page.getByRole("button", { name: "Abschließen und Paket erstellen" }).click();

    await expect(page.getByRole("heading", { level: 1 })).toHaveText(
      "Abgeschlossen. Es wurde nichts gesendet",
    );
    await inspect(page, "receipt");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: /Paket herunterladen/ }).click(),
    ]);
    const pdfs = Object.entries(unzipSync(await readFile(await download.path()))).filter(([name]) =>
      name.endsWith(".pdf"),
    );
    expect(pdfs).toHaveLength(3);
    for (const [, pdf] of pdfs) expect(await textOf(pdf)).toMatch(/Łukasz.*Şeyda|Şeyda.*Łukasz/s);

    await page.getByRole("link", { name: "Zurück zum Formular" }).click();
    await expect(formOf(page).getByLabel("Firmenname")).toBeDisabled();
  });
});

test("guided, on a phone, by controls and by typing, to a mail at the notary's", async ({
  page,
  guided,
  mail,
}) => {
  await page.setViewportSize(phone);
  const { email } = await signUp(page, guided);
  const chat = chatOf(page);
  const question = (words) => chat.getByRole("form", { name: words });
  const press = (words, button) => question(words).getByRole("button", { name: button }).click();
  async function type(words, answer) {
    await expect(question(words)).toBeVisible();
    await tell(page, answer);
  }

  await inspect(page, "welcome");
  await tell(page, "I want to found a UG");
  await expect(chat).toContainText(/no (language |AI )?model (is )?connected/i);
  await type(/be called/, "Elbfunke");
  await type(/company do/, "Entwicklung und Vertrieb von Software für Imkereien");
  await expect(question(/business address/)).toBeVisible();
  await inspect(page, "address");
  await type(/business address/, "Wilsdruffer Straße 12, 01067 Dresden");
  await press(/seat/, "Dresden");
  await question(/share capital/)
    .getByRole("textbox")
    .fill("2,000");
  await press(/share capital/, "Continue");

  const founders = [
    ["Łukasz Wójcik", "Polish", "1.1.1990", "Mr", "60%"],
    ["Şeyda Köhler", "German", "14 March 1992", "Ms", "40 %"],
  ];
  for (const [name, nationality, born, title, share] of founders) {
    if (name !== founders[0][0])
      await chat.getByRole("button", { name: "Add a shareholder", exact: true }).click();
    await press(/person or an entity/, "A person");
    await type(/full name/, name);
    await press(/German good enough/, "Yes");
    await type(/nationalities/, nationality);
    await type(/birth/, born);
    await press(/Title/, title);
    await type(/their address/, "Lindenweg 4, 01067 Dresden");
    await type(/their share/, share);
  }

  await type(/managing director/, "Actually, lower the capital to 1.500");
  await expect(question(/settle this/)).toContainText(
    /shares add up to 2\.000\s€, but the capital is 1\.500\s€/,
  );
  await inspect(page, "mismatch");
  await tell(page, "change the capital to 2k");

  await press(/managing director/, "Şeyda Köhler");
  await type(/legal bars/, "no");
  await question(/special clauses/)
    .getByLabel("None of these")
    .check();
  await press(/special clauses/, "Continue");
  await press(/in person or by video/, "In person");
  await expect(question(/Which agreement/)).toContainText("Anlage 1 is open to you");
  await inspect(page, "agreement");
  await press(/Which agreement/, /^Musterprotokoll \(Anlage 1/);
  await type(/Which notary/, "Notariat am Altmarkt, notariat@example.com");
  await chat.getByRole("button", { name: "Get the link to the preview" }).click();
  await expect(chat.getByRole("link", { name: "Open the preview" })).toBeVisible();
  await inspect(page, "link");

  await page.getByRole("button", { name: "Form", exact: true }).click();
  await expect(formOf(page).getByLabel("Date of birth").first()).toHaveValue("01.01.1990");
  await inspect(page, "form");
  await page.getByRole("button", { name: "Chat", exact: true }).click();
  expect(mail.messages).toEqual([]);

  await chat.getByRole("link", { name: "Open the preview" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Nothing has been sent yet/);
  await inspect(page, "preview");
  await declareAndPress(page, "Send to Notariat am Altmarkt");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sent to Notariat am Altmarkt");
  await inspect(page, "receipt");

  expect(mail.messages).toHaveLength(1);
  const [message] = mail.messages;
  expect(message.subject).toContain("Elbfunke UG (haftungsbeschränkt)");
  expect(message.text).toContain(email);
  expect(await textOf(message.attachments[0].bytes)).toContain("01067 Dresden");
});

test("with a model, through the stand-in: it fills the form, hears of edits and ends in a link", async ({
  page,
  withModel,
  standIn,
  mail,
}) => {
  await signUp(page, withModel);
  const [chat, form] = [chatOf(page), formOf(page)];

  standIn.script(
    [think("I will fill that in."), ...twoFounderUg.map(([name, input]) => tool(name, input))],
    [think(""), say("**Everything is in.** Shall I get the preview?")],
  );
  await tell(page, "A UG called Elbtal Rösterei with 1.000 €: Łukasz 60% and director, Şebnem 40%");
  await expect(chat.getByRole("strong")).toHaveText("Everything is in.");
  await expect(form.getByLabel("Company name", { exact: true })).toHaveValue(
    "Elbtal Rösterei UG (haftungsbeschränkt)",
  );
  await expect(form.getByRole("button", { name: "Undo: Company name" })).toBeVisible();
  expect(standIn.requests).toHaveLength(2);
  expect(standIn.requests[1].toolResults.at(-1).json.status).toBe("ready_to_submit");
  await inspect(page, "filled");

  standIn.script(
    tool("update_capital", { amount: 800 }),
    say("The shares no longer add up. How shall I split them?"),
  );
  await tell(page, "Make it 800");
  await expect(chat.getByText("How shall I split them?").first()).toBeVisible();
  expect(standIn.requests[3].toolResults[0].json.sections.capital).toEqual({
    complete: false,
    missing: ["nominalSumMismatch"],
  });
  await expect(form).toContainText(/The shares add up to 1\.000\s€, but the capital is 800\s€/);

  await fieldOf(page, "shareholders.1.nominal").fill("413");
  await fieldOf(page, "shareholders.2.nominal").fill("387");
  standIn.script(tool("get_submission_link"), say("Check it there and press Submit yourself."));
  await tell(page, "I fixed it in the form. Submit it for me.");
  await expect(chat.getByText("press Submit yourself").first()).toBeVisible();
  expect(JSON.stringify(standIn.requests[4].body.messages.at(-1))).toMatch(/413.*387/);
  expect(standIn.requests[5].toolResults[0].json).toMatchObject({ readyToSubmit: true, missing: [] });
  expect(standIn.requests[5].toolNames.filter((name) => /submit$|send|approve/.test(name))).toEqual([]);
  expect(mail.messages).toEqual([]);

  await chat.getByRole("link", { name: "Open the preview" }).click();
  await declareAndPress(page, "Send to Notarin Dr. Helene Brandt");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sent to Notarin Dr. Helene Brandt");
  expect(mail.messages).toHaveLength(1);
});

test("Submit from a stale tab sends nothing, and pressing again sends nothing more", async ({
  page,
  context,
  guided,
  mail,
}) => {
  await signUp(page, guided);
  await fillTwoFounderUg(page);
  await expect(fieldOf(page, "notary.email")).toHaveValue("notariat@example.com");
  await formOf(page).getByRole("button", { name: "Review the answers" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Nothing has been sent yet/);

  const other = await context.newPage();
  await other.goto(page.url());
  await Promise.all([listening(other), other.getByRole("link", { name: "Change : Company name" }).click()]);
  await expect(fieldOf(other, "company.name")).toBeFocused();
  await fieldOf(other, "company.name").fill("Elbwabe");
  await other.getByRole("button", { name: "Back to the review" }).click();
  await expect(other.getByRole("definition").filter({ hasText: "Elbwabe UG" })).toBeVisible();

  await declareAndPress(page, "Send to Notarin Dr. Helene Brandt");
  await expect(page.getByRole("region", { name: "There is a problem" })).toContainText("Nothing was sent");
  await expect(page.getByRole("definition").filter({ hasText: "Elbwabe UG" })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: /The answers are correct/ })).not.toBeChecked();
  expect(mail.messages).toEqual([]);
  await inspect(page, "stale");

  await Promise.all([page, other].map((tab) => declareAndPress(tab, "Send to Notarin Dr. Helene Brandt")));
  for (const tab of [page, other]) {
    await expect(tab.getByRole("heading", { level: 1 })).toHaveText("Sent to Notarin Dr. Helene Brandt");
  }
  expect(mail.messages.map((message) => message.subject)).toEqual([expect.stringContaining("Elbwabe UG")]);
});

test("Submit works before the page's script has loaded", async ({ page, guided, mail }) => {
  await signUp(page, guided);
  await fillTwoFounderUg(page);
  await page.getByRole("button", { name: "Review the answers" }).last().click();
  await page.waitForURL(/submissions/);
  await page.route(/_next\/static\/.*\.js/, (route) => route.abort());
  await page.reload();
  await declareAndPress(page, /^Send to/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^(Submitted|Sent to)/);
  expect(await mail.waitFor(1)).toHaveLength(1);
});
