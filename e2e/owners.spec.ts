import { withEntities } from "@prokura/testing";
import { roadmapOf, stepOf, unfold } from "./support/roadmap";
import { chatOf, inspect, openWorkspace, phone, signUp, tell } from "./support/screens";
import { expect, test } from "./support/servers";
import { fillTwoFounderUg, submitIncorporation } from "./support/two-founders";

const [kranich, fuchsbau] = ["Kranich Beteiligungs GmbH", "Fuchsbau UG"];
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

async function lastStep(page, server, further) {
  await signUp(page, server);
  const home = page.url().replace("/incorporation", "");
  await fillTwoFounderUg(page, further);
  await submitIncorporation(page);
  await openWorkspace(page, `${home}/roadmap`);
  const step = stepOf(page, /^Transparen/);
  await unfold(step);
  return step;
}

test("a founder enters, corrects and removes the people behind two entities", async ({ page, guided }) => {
  await page.setViewportSize({ width: 1280, height: 1500 });
  const step = await lastStep(page, guided, withEntities);
  const reported = step.getByRole("rowheader");
  await expect(step.getByRole("heading", { name: "Beneficial owners: still incomplete" })).toBeVisible();

  await press(step, `Add an owner : ${fuchsbau}`);
  await step.getByRole("combobox", { name: "Held by" }).selectOption("Şebnem Öztürk-Böhm");
  await step.getByLabel("Stake", { exact: true }).fill("120");
  await press(step, "Save");
  await expect(step.getByRole("region", { name: "There is a problem" })).toBeFocused();
  await inspect(page, "refused");
  await step.getByLabel("Stake", { exact: true }).fill("50,01");
  await page.keyboard.press("Enter");
  await expect(reported).toHaveText([/Şebnem.*20,0 % indirectly through Fuchsbau UG.*Germany and Türkiye/]);

  await press(step, `Add an owner : ${kranich}`);
  await step.getByRole("combobox", { name: "Held by" }).selectOption("A further person");
  await step.getByLabel("Stake", { exact: true }).fill("2/3");
  await step.getByLabel("First names").fill("Ida");
  await step.getByLabel("Surname").fill("Sommer");
  await inspect(page, "new-person");
  await press(step, "Save");
  await expect(step.getByText("Still missing for Ida Sommer: Date of birth")).toBeVisible();

  await press(step, `Change : Ida Sommer, ${kranich}`);
  await step.getByLabel("Date of birth").fill("3.4.1975");
  await step.getByLabel("Town of residence").fill("Graz");
  await step.getByLabel("Country of residence").selectOption("Austria");
  await step.getByLabel("All nationalities").selectOption("Austria");
  await press(step, "Save");
  await expect(reported.last()).toContainText("born 03.04.1975 · lives in Graz, Austria");
  await expect(step.getByText(/Still (missing|open)/)).toHaveCount(0);
  await inspect(page, "complete");

  await press(step, `Remove: Ida Sommer, ${kranich}`);
  await expect(reported).toHaveCount(1);
  await press(step, "Undo");
  await expect(reported).toHaveCount(2);
});

test("where all shareholders are people, there is nothing to enter", async ({ page, guided }) => {
  const step = await lastStep(page, guided, []);
  await expect(step.getByRole("rowheader")).toHaveText([/Łukasz/, /Şebnem/]);
  await expect(step.getByRole("button", { name: /Add an owner/ })).toHaveCount(0);
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("guided mode asks for the holder, and the page follows", async ({ page, guided }) => {
    const step = await lastStep(page, guided, withEntities);
    await tell(page, "Ich möchte eintragen, wem die Holding gehört");
    const form = chatOf(page).getByRole("form", { name: "Inhaber einer Holding eintragen" });
    await form.getByRole("radio", { name: kranich }).check();
    await form.getByRole("combobox", { name: "Gehalten von" }).selectOption("Łukasz Wiśniewski");
    await form.getByLabel("Anteil", { exact: true }).fill("100 %");
    await inspect(page, "guided");
    await press(form, "Weiter");
    await expect(step.getByRole("rowheader")).toHaveText([/Łukasz.*40,0 % mittelbar über Kranich/]);

    await page.setViewportSize({ ...phone, height: 1800 });
    if (!(await roadmapOf(page).isVisible()))
      await page.getByText("Fahrplan", { exact: true }).last().click();
    await press(step, `Inhaber hinzufügen : ${fuchsbau}`);
    await step.getByRole("button", { name: "Abbrechen" }).scrollIntoViewIfNeeded();
    await inspect(page, "phone");
    await press(step, "Abbrechen");
    await expect(step.getByRole("button", { name: `Inhaber hinzufügen : ${fuchsbau}` })).toBeFocused();
  });
});
