import { dayOf, formatDay } from "@prokura/core";
import { buildEric, canBuildEric, freelanceTranslator, startServer } from "@prokura/testing";
import { button, title, toPreview } from "./support/filing";
import { fieldOf, formOf, inspect, listening, phone, saved, signUp } from "./support/screens";
import { test as base, expect } from "./support/servers";

const today = formatDay(dayOf(new Date()));
const amend = (person) => ["update_person", { person }];

const test = base.extend({
  elster: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const eric = await buildEric();
      const server = await startServer(eric.env);
      let doctor: Promise<unknown> | undefined;
      async function switchOn() {
        doctor ??= server.command("doctor");
        await doctor;
        await eric.reset();
      }
      await use({ eric, server, switchOn });
      await server.stop();
      await eric.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test.skip(!canBuildEric(), "There is no C compiler.");

test("after doctor, a founder mends what ERiC objects to and sends", async ({ page, elster }) => {
  const { eric, server, switchOn } = elster;
  await signUp(page, server);
  await toPreview(page, "freelancer_tax", [...freelanceTranslator, amend({ email: null })]);
  await expect(button(page, "Finish and hand it in myself")).toBeVisible();
  expect(await eric.calls()).toEqual([]);

  await switchOn();
  const objection = "Die Berufsbezeichnung ist nicht zulässig.";
  await eric.on("validate", {
    rules: { "/EUn[1]/AllgAngaben[1]/Inhaber[1]/NatPers[1]/Berufsbez[1]": objection },
  });
  await page.reload();
  await expect(page.getByRole("definition").filter({ hasText: objection })).toContainText("Übersetzerin");
  await inspect(page, "objection");
  await page.getByRole("listitem").filter({ hasText: objection }).getByRole("link").click();
  await expect(formOf(page).getByText(objection)).toBeInViewport();

  await eric.on("validate", "accept");
  await toPreview(page, "freelancer_tax", [amend({ occupation: "Dolmetscherin" })]);
  await button(page, "Send to the tax office through ELSTER").click();
  await expect(title(page)).toHaveText(`Handed in on ${today}`);
  await expect(page.getByRole("definition").filter({ hasText: /^et\d{30}$/ })).toBeVisible();
  const protocol = await page
    .getByRole("link", { name: /protocol/i })
    .first()
    .getAttribute("href");
  expect(await (await page.request.get(server.url + protocol)).text()).toContain("protocol of the stand-in");
  expect(await eric.sent()).toEqual([expect.stringContaining("Dolmetscherin")]);
  await inspect(page, "sent");
});

test.describe("in German, on a phone", () => {
  test.use({ locale: "de-DE", viewport: phone });

  test("an email address is taken out, and a timeout stays unknown until the founder settles it", async ({
    page,
    elster,
  }) => {
    const { eric, server, switchOn } = elster;
    await switchOn();
    await signUp(page, server);
    await toPreview(page, "freelancer_tax", freelanceTranslator);
    const verdict = page.locator("section").filter({ hasText: "Nur die E-Mail-Adresse steht im Weg" });
    await inspect(page, "email");
    await Promise.all([listening(page), verdict.getByRole("link").click()]);
    await fieldOf(page, "person.email").clear();
    await page.keyboard.press("Tab");
    await saved(page);
    await toPreview(page, "freelancer_tax", []);

    await eric.on("send", { code: 610101283 });
    await button(page, "Über ELSTER an das Finanzamt senden").click();
    await expect(title(page)).toHaveText("Unklar, ob die Angaben angekommen sind");
    await expect(page.getByText("Erneut über ELSTER senden")).toHaveCount(0);
    await inspect(page, "unknown");
    expect(await eric.sent()).toHaveLength(1);

    await page.getByText("Festhalten, dass nichts angekommen ist …").click();
    await button(page, "Festhalten, dass nichts angekommen ist").click();
    await expect(button(page, "Erneut über ELSTER senden")).toBeVisible();
    await inspect(page, "not-arrived");
    await eric.on("send", "accept");
    await button(page, "Erneut über ELSTER senden").click();
    await expect(title(page)).toHaveText(`Abgegeben am ${today}`);
  });
});
