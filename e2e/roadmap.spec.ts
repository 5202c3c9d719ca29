import { readFile } from "node:fs/promises";
import { addDays, dayOf, formatDay } from "@prokura/core";
import { call, say } from "@prokura/testing";
import { headingOf, roadmapOf, stepOf, unfold } from "./support/roadmap";
import { chatOf, formOf, inspect, listening, openWorkspace, phone, signUp, tell } from "./support/screens";
import { expect, test } from "./support/servers";
import { fillTwoFounderUg, submitIncorporation } from "./support/two-founders";

const inDays = (days) => addDays(dayOf(new Date()), days);
const typed = (days) => formatDay(inDays(days));
const button = (within, name) => within.getByRole("button", { name, exact: true });
const header = (page) => page.getByRole("navigation", { name: /^(Main|Hauptnavigation)$/ });
const progress = (page) => roadmapOf(page).getByRole("status").first();

/** Returns the company's address, with its roadmap open. */
async function submitted(page, server) {
  await signUp(page, server);
  const home = page.url().replace("/incorporation", "");
  await fillTwoFounderUg(page);
  await submitIncorporation(page);
  await openWorkspace(page, home);
  await expect(page).toHaveURL(`${home}/roadmap`);
  return home;
}

/** The pane scrolls by itself, so only a tall window shows all of it. */
async function inspectWhole(page, name) {
  const size = page.viewportSize();
  const height = await roadmapOf(page)
    .locator(".overflow-y-auto")
    .evaluate((pane) => pane.scrollHeight);
  await page.setViewportSize({ ...size, height: height + 110 });
  await inspect(page, name);
  await page.setViewportSize(size);
}

test("with no staff, the founder goes from Submit to the register entry, and no mark sends mail", async ({
  page,
  guided,
  mail,
}) => {
  await signUp(page, guided);
  const home = page.url().replace("/incorporation", "");
  await openWorkspace(page, `${home}/roadmap`);
  await expect(page).toHaveURL(`${home}/incorporation`);
  await expect(header(page).getByRole("link", { name: "Incorporation" })).toBeVisible();
  await expect(header(page).getByRole("link", { name: "Roadmap" })).toBeHidden();
  await fillTwoFounderUg(page);
  await submitIncorporation(page);
  const receipt = page.url();
  await expect(header(page).getByRole("link", { name: "Roadmap" })).toBeVisible();
  await Promise.all([listening(page), header(page).getByRole("link", { name: "Incorporation" }).click()]);
  await inspect(page, "submitted-form");
  await Promise.all([listening(page), formOf(page).getByRole("link", { name: "Next: Roadmap" }).click()]);

  const notary = stepOf(page, "Notary appointment");
  await expect(progress(page)).toHaveText("0 of 7 steps done");
  await expect(roadmapOf(page).locator("ol > li > details[open]")).toHaveCount(1);
  await expect(headingOf(notary)).toContainText(/Waiting.*The notary \(Notarin Dr. Helene Brandt\)/);
  await expect(headingOf(stepOf(page, "Bank account"))).toContainText("Later");
  await inspectWhole(page, "start");

  await test.step("the deed needs its date, and starts the tax office's month", async () => {
    const date = notary.getByLabel("Date of the deed");
    await button(notary, "Mark as done").click();
    await expect(notary.getByRole("alert")).toContainText("Date of the deed");
    await expect(date).toBeFocused();
    await date.fill("31.2.2026");
    await date.press("Enter");
    await expect(notary.getByRole("alert")).toContainText("Enter a real date");
    await expect(date).toHaveValue("31.2.2026");
    await inspect(page, "refused");
    await date.fill(typed(-45));
    await date.press("Enter");
    await expect(headingOf(notary)).toContainText(`DoneMarked by you on ${typed(0)}`);
    await expect(headingOf(stepOf(page, "Tax office"))).toContainText("Overdue, was due on");
    await expect(progress(page)).toHaveText("1 of 7 steps done · 1 overdue");
    await inspectWhole(page, "overdue");

    await unfold(notary);
    await notary.getByText("Correct the details").click();
    await date.fill(typed(-5));
    await button(notary, "Save").click();
    await expect(headingOf(stepOf(page, "Tax office"))).toContainText("Due by");
    await expect(notary.getByRole("row", { name: "Date of the deed" })).toContainText(typed(-5));
  });

  await test.step("the calendar file holds the deadlines that the page shows", async () => {
    await roadmapOf(page).getByLabel("Start of business").fill(typed(10));
    await button(roadmapOf(page).getByRole("form", { name: /depend on/ }), "Save").click();
    await expect(headingOf(stepOf(page, "Trade office"))).toContainText(`Due by ${typed(10)}`);
    const link = page.getByRole("link", { name: /Download the deadlines/ });
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    expect(download.suggestedFilename()).toBe("deadlines.ics");
    const days = [...(await readFile(await download.path(), "utf8")).matchAll(/DTSTART;VALUE=DATE:(\d+)/g)];
    const shown = await roadmapOf(page)
      .locator("time")
      .evaluateAll((all) => all.map((one) => one.dateTime));
    expect(shown).toHaveLength(3);
    expect(days.map(([, day]) => day).sort()).toEqual(shown.map((day) => day.replaceAll("-", "")).sort());
    const response = await page.request.get(guided.url + (await link.getAttribute("href")));
    expect(response.headers()["content-type"]).toMatch(/^text\/calendar/);
  });

  await button(stepOf(page, "Bank account"), "Mark as done").click();
  const deposit = stepOf(page, "Capital deposit");
  await expect(deposit.getByRole("row", { name: /Łukasz Wiśniewski/ })).toContainText(/600,00\s€/);
  await expect(deposit.getByRole("row", { name: /Şebnem/ })).toContainText(/400,00\s€/);
  await inspectWhole(page, "deposit");
  await button(deposit, "Mark as done").click();

  await test.step("the register entry ends the incorporation, also in a tab that shows its form", async () => {
    const formTab = await page.context().newPage();
    await openWorkspace(formTab, `${home}/incorporation`);
    const register = stepOf(page, "Commercial register");
    await register.getByLabel("Register court").fill("Amtsgericht Dresden");
    await register.getByLabel("HRB number").fill("hrb 44 210");
    await register.getByLabel("Date of the entry").fill(typed(-6));
    await button(register, "Mark as done").click();
    await expect(register.getByRole("alert")).toContainText(`earlier than the deed of ${typed(-5)}`);
    await register.getByLabel("HRB number").fill("44210");
    await register.getByLabel("Date of the entry").fill(typed(-1));
    await button(register, "Mark as done").click();
    await expect(progress(page)).toHaveText("4 of 7 steps done");
    await expect(formTab).toHaveURL(`${home}/home`);
    for (const tab of [page, formTab]) {
      await expect(header(tab).getByRole("link", { name: "Roadmap" })).toBeVisible();
      await expect(header(tab).getByRole("link", { name: "Incorporation" })).toBeHidden();
    }
    await formTab.close();
    await openWorkspace(page, `${home}/incorporation`);
    await expect(page).toHaveURL(`${home}/home`);
    await Promise.all([listening(page), header(page).getByRole("link", { name: "Roadmap" }).click()]);
    await unfold(register);
    await expect(register.getByRole("row", { name: "HRB number" })).toContainText("HRB 44210");
  });

  for (const title of ["Tax office", "Trade office"])
    await button(stepOf(page, title), "Mark as done").click();
  const owners = stepOf(page, "Transparency register");
  await expect(owners.getByRole("row", { name: /Şebnem/ }).first()).toBeVisible();
  await inspectWhole(page, "owners");
  await button(owners, "Mark as done").click();
  await expect(progress(page)).toHaveText("All 7 steps are done");
  await page.getByRole("link", { name: /^Receipt and documents/ }).click();
  await expect(page).toHaveURL(receipt);
  expect(mail.messages).toHaveLength(1);
});

test("a mark from the guided chat shows at once, can be undone, and waits for a click", async ({
  page,
  guided,
}) => {
  await submitted(page, guided);
  const chat = chatOf(page);
  const step = stepOf(page, "Tax office");
  async function markByChat() {
    await tell(page, "Mark the tax office step as done");
    await expect(chat.getByRole("radio", { name: "Tax office" })).toBeChecked();
    await inspect(page, "guided-form");
    await button(chat, "Continue").click();
    await expect(headingOf(step)).toContainText(/Please confirm.*Marked from the chat/);
  }

  await expect(button(chat, "What are the next steps?")).toBeVisible();
  await markByChat();
  await expect(step).toContainText("Reminders of a deadline go on until you confirm");
  await inspectWhole(page, "from-chat");
  await button(chat, "Undo: Mark a step as done").click();
  await expect(progress(page)).toHaveText("0 of 7 steps done");

  await markByChat();
  await button(step, "Confirm as done").click();
  await expect(headingOf(step)).toContainText("DoneMarked by you");
  await unfold(step);
  await button(step, "Remove the mark").click();
  await expect(progress(page)).toHaveText("0 of 7 steps done");
  await expect(headingOf(step)).not.toContainText("Marked");
});

test("the model marks and unmarks a step, and the page follows", async ({
  page,
  withModel,
  standIn,
  mail,
}) => {
  await submitted(page, withModel);
  const notary = stepOf(page, "Notary appointment");
  const room = call("load_context", { room: "roadmap" });
  standIn.script(
    room,
    call("roadmap_mark_step", { step: "notary", notarisedOn: inDays(-1) }),
    say("Marked."),
  );
  await tell(page, "We signed at the notary yesterday, tick it off on the roadmap");
  await expect(headingOf(notary)).toContainText("Marked from the chat");
  await expect(notary.getByLabel("Date of the deed")).toHaveValue(typed(-1));
  await expect(
    chatOf(page)
      .getByRole("paragraph")
      .filter({ hasText: /^Marked\.$/ }),
  ).toBeVisible();
  await page.emulateMedia({ colorScheme: "dark" });
  await inspectWhole(page, "dark");

  standIn.script(room, call("roadmap_unmark_step", { step: "notary" }), say("Removed."));
  await tell(page, "Untick the notary step");
  await expect(progress(page)).toHaveText("0 of 7 steps done");
  await expect(headingOf(notary)).toHaveAttribute("aria-current", "step");
  expect(mail.messages).toHaveLength(1);
});

test("changing the answers waits for a review, and then an open roadmap leads to the form", async ({
  page,
  context,
  guided,
}) => {
  const home = await submitted(page, guided);
  const roadmap = roadmapOf(page);
  await roadmap.getByText("Change the answers").click();
  await button(roadmap, "Ask for the change").click();
  await expect(roadmap.getByRole("alert")).toHaveText("Say briefly what needs to change.");
  await inspect(page, "reason");
  await roadmap.getByLabel("What needs to change?").fill("The seat is Leipzig.");
  await button(roadmap, "Ask for the change").click();
  await expect(roadmap.getByText("Your request is waiting for a review.")).toBeFocused();
  await inspect(page, "waiting");

  const other = await context.newPage();
  await openWorkspace(other, page.url());
  await other.getByRole("link", { name: "See the review" }).click();
  await expect(other.getByRole("main")).toContainText("The seat is Leipzig.");
  await other.getByRole("button", { name: /Reopen the incorporation/ }).click();
  await expect(page).toHaveURL(`${home}/incorporation`);
  await expect(formOf(page).getByLabel("Registered seat")).toBeEnabled();
  await expect(header(page).getByRole("link", { name: "Incorporation" })).toBeVisible();
  await expect(header(page).getByRole("link", { name: "Roadmap" })).toBeHidden();
});

test("a stranger gets neither the roadmap nor its calendar", async ({ page, browser, guided }) => {
  const home = await submitted(page, guided);
  const stranger = await browser.newPage();
  const calendar = `${home.replace("/companies", "/api/companies")}/roadmap/calendar`;
  expect((await stranger.request.get(calendar)).status()).toBe(401);
  await signUp(stranger, guided, "Jonas Fremd");
  for (const url of [`${home}/roadmap`, calendar]) {
    const response = await stranger.request.get(url);
    expect(response.status()).toBe(404);
    expect(await response.text()).not.toContain("Elbtal");
  }
  await stranger.close();
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("on a phone, and by keyboard alone", async ({ page, guided }) => {
    const home = await submitted(page, guided);
    await page.setViewportSize(phone);
    await inspectWhole(page, "phone");
    const [notary, bank] = [stepOf(page, "Notartermin"), stepOf(page, "Geschäftskonto")];
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await button(page, "Fahrplan").focus();
    await press("Tab");
    await expect(headingOf(notary)).toBeFocused();
    await press("Tab");
    await page.keyboard.type(typed(-3));
    await press("Enter");
    await expect(progress(page)).toHaveText("1 von 7 Schritten erledigt");
    await expect(headingOf(notary)).toBeFocused();
    await press("Tab", "Tab", "Enter");
    await expect(progress(page)).toHaveText("2 von 7 Schritten erledigt");
    await expect(headingOf(bank)).toBeFocused();
    await expect(headingOf(bank)).toBeInViewport();
    await page.emulateMedia({ colorScheme: "dark" });
    await inspectWhole(page, "phone-dark");
    await press("Enter", "Tab");
    await expect(button(bank, "Haken entfernen")).toBeFocused();
    await press("Enter");
    await expect(progress(page)).toHaveText("1 von 7 Schritten erledigt");
    await expect(headingOf(bank)).toBeFocused();

    await button(page, "Chat").click();
    await expect(roadmapOf(page)).toBeHidden();
    await inspect(page, "phone-chat");
    await openWorkspace(page, `${home}/incorporation`);
    await button(page, "Formular").click();
    await inspect(page, "phone-form");
  });
});
