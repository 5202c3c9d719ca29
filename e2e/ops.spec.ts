import { addDays, dayOf, formatDay } from "@prokura/core";
import { headingOf, roadmapOf, stepOf, unfold } from "./support/roadmap";
import { fieldOf, fromMenu, inspect, openWorkspace, phone, saved, signUp } from "./support/screens";
import { expect, test } from "./support/servers";
import { signInAsStaff } from "./support/staff";
import { fillTwoFounderUg } from "./support/two-founders";

const notary = "notariat@example.com";
const daysAgo = (days) => formatDay(addDays(dayOf(new Date()), -days));
const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });
const statusOf = (desk) => desk.getByRole("definition").first();
const ownCase = (page) => page.getByRole("region", { name: /^Service.team$/i });

async function staffPage(browser, server, name?) {
  const desk = await (await browser.newContext({ locale: "en-GB" })).newPage();
  desk.on("pageerror", (error) => expect.soft(error.message).toBeUndefined());
  await signInAsStaff(desk, server, name);
  return desk;
}

/** From the form to the receipt. Returns the case's reference. */
async function handIn(page) {
  await button(page, /Review the answers/).click();
  await expect(page.getByText("Our service team checks the documents first")).toBeVisible();
  await page.getByRole("checkbox", { name: /The answers are correct/ }).check();
  await button(page, "Hand to our service team for checking").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Handed to our service team");
  return /\w{4}-\w{4}/.exec(await ownCase(page).innerText())[0];
}

async function founderAtDesk(page, server) {
  const login = await signUp(page, server);
  const home = page.url().replace("/incorporation", "");
  await fillTwoFounderUg(page);
  return { ...login, home, reference: await handIn(page) };
}

async function openCase(desk, server, reference) {
  await desk.goto(`${server.url}/admin`);
  await desk.getByRole("searchbox").fill(reference);
  await desk.keyboard.press("Enter");
  await desk.waitForURL(new RegExp(reference));
  await desk.getByRole("link", { name: /Elbtal Rösterei/ }).click();
  await expect(desk.getByText(`Request to the notary · ${reference}`)).toBeVisible();
}

/** Fills the open step's fields, takes it, and waits for the status that it leads to. */
async function take(desk, label, status, values = {}) {
  for (const [name, value] of Object.entries(values))
    await desk.getByLabel(name, { exact: true }).fill(value);
  await button(desk, label).click();
  await expect(statusOf(desk)).toHaveText(status);
}

test("a founder and a member of staff, side by side from Submit to completed", async ({
  page,
  browser,
  withDesk,
  mail,
}) => {
  test.slow();
  const desk = await staffPage(browser, withDesk);
  const founder = await founderAtDesk(page, withDesk);
  const subjects = (address) =>
    mail.messages
      .filter(({ recipients }) => recipients.includes(address))
      .map(({ subject }) => subject.split(":")[0]);
  const founderHasHeard = (...headlines) => expect.poll(() => subjects(founder.email)).toEqual(headlines);
  await inspect(page, "receipt");

  await test.step("it waits in the queue, and goes back with a question", async () => {
    await desk.reload();
    await desk.getByRole("link", { name: /Elbtal Rösterei/ }).click();
    await expect(statusOf(desk)).toHaveText("Received");
    await expect(desk.getByText("Könneritzstraße 41")).toBeVisible();
    await inspect(desk, "case");
    await desk.getByLabel(/Internal note/).fill("Anschrift wirkt veraltet.");
    await button(desk, "Add the note").click();
    await expect(desk.getByRole("listitem").filter({ hasText: "Anschrift wirkt veraltet." })).toContainText(
      "Ines Brandt",
    );
    await button(desk, "Send back with a question …").click();
    await button(desk, "Send back with a question").click();
    await expect(desk.getByRole("region", { name: "There is a problem" })).toContainText(
      "Question for the founder",
    );
    await take(desk, "Send back with a question", "Open for changes", {
      "Question for the founder": "Is no. 41 <b>right</b>?",
    });
    await founderHasHeard("A question");

    await openWorkspace(page, /http\S+/.exec(mail.messages[0].text)[0]);
    await expect(ownCase(page)).toContainText("Is no. 41 <b>right</b>?");
    await expect(page.getByText("Anschrift wirkt veraltet.")).toHaveCount(0);
    await ownCase(page).getByText("Reply", { exact: true }).click();
    await page.getByLabel("Only our team reads this").fill("It is 14.");
    await button(page, "Send the reply").click();
    await expect(ownCase(page)).toContainText("Your replyIt is 14.");
    await inspect(page, "sent-back");
    await fieldOf(page, "shareholders.2.street").fill("Könneritzstraße 14");
    await page.keyboard.press("Tab");
    await saved(page);
    expect(await handIn(page)).toBe(founder.reference);

    await desk.reload();
    await expect(desk.getByRole("row", { name: /Öztürk-Böhm/ })).toContainText(
      "Könneritzstraße 41Könneritzstraße 14",
    );
    await expect(desk.getByText("It is 14.")).toBeVisible();
    expect(subjects(notary)).toEqual([]);
    await inspect(desk, "resubmitted");
  });

  const [deed, account, deposit] = ["Notary appointment", "Bank account", "Capital deposit"].map((title) =>
    stepOf(page, title),
  );
  const progress = roadmapOf(page).getByRole("status").first();

  await test.step("neither marked nor passed", async () => {
    await openWorkspace(page, founder.home);
    await expect(ownCase(page)).toContainText("Waiting for our check");
    await take(desk, "Send to Notarin Dr. Helene Brandt", "With the notary");
    await expect(ownCase(page)).toContainText("With the notary");
    await expect(progress).toHaveText("0 of 7 steps done");
    await founderHasHeard("A question", "With the notary");
  });

  await test.step("passed, not marked; taken back; passed again", async () => {
    await take(desk, "Record: Notarised", "Notarised", { "Date of the deed": daysAgo(3) });
    await expect(headingOf(deed)).toContainText("DoneConfirmed by our team");
    await founderHasHeard("A question", "With the notary", "Notarised");
    await unfold(deed);
    await expect(button(deed, "Remove the mark")).toHaveCount(0);

    await button(desk, "Take back “Notarised” …").click();
    await take(desk, "Take back “Notarised”", "With the notary");
    await expect(progress).toHaveText("0 of 7 steps done");
    await take(desk, "Record: Notarised", "Notarised", { "Date of the deed": daysAgo(4) });
    await expect(progress).toHaveText("1 of 7 steps done");
  });

  await test.step("marked, not passed: the case stays as it is", async () => {
    for (const step of [account, deposit]) {
      await unfold(step);
      await button(step, "Mark as done").click();
      await expect(headingOf(step)).toContainText("DoneMarked by you");
    }
    await unfold(deposit);
    await button(deposit, "Remove the mark").click();
    await expect(progress).toHaveText("2 of 7 steps done");
    await desk.reload();
    await expect(statusOf(desk)).toHaveText("Notarised");
  });

  await test.step("both: unmarking leaves it done", async () => {
    await take(desk, "Record: Capital deposited", "Capital deposited");
    await expect(headingOf(account)).toContainText(/Marked by you.*Confirmed by our team/);
    await inspect(page, "both-columns");
    await unfold(account);
    await button(account, "Remove the mark").click();
    await expect(headingOf(account)).toContainText("DoneConfirmed by our team");
    await expect(progress).toHaveText("3 of 7 steps done");
  });

  await test.step("registered, with the extract for the founder, and completed", async () => {
    await take(desk, "Record: Registered", "Registered", {
      "Register court": "Amtsgericht Dresden",
      "HRB number": "hrb 45678",
      "Date of the entry": daysAgo(1),
    });
    const buffer = Buffer.concat([Buffer.from("%PDF-1.7\n"), Buffer.alloc(15 * 2 ** 20)]);
    await desk
      .getByLabel(/A file that the founder sees/)
      .setInputFiles({ name: "Auszug HRB.pdf", mimeType: "application/pdf", buffer });
    await button(desk, "Upload").click();
    const href = await ownCase(page).getByRole("link", { name: "Auszug HRB.pdf" }).getAttribute("href");
    expect((await (await page.request.get(withDesk.url + href)).body()).equals(buffer)).toBe(true);

    await desk.getByRole("checkbox", { name: "Transparency register" }).check();
    await take(desk, "Record: Completed", "Completed");
    await expect(progress).toHaveText(/^5 of 7 steps done/);
    await page.goto(`${founder.home}/settings`);
    await expect(page.getByLabel("Register number")).toHaveValue("HRB 45678");
  });

  await founderHasHeard(
    "A question",
    "With the notary",
    "Notarised",
    "Capital deposited",
    "Registered",
    "Completed",
  );
  expect(subjects(notary)).toHaveLength(1);
  expect(mail.messages).toHaveLength(7);

  await test.step("the founder gets nothing from the admin's pages and routes", async () => {
    const casePath = new URL(desk.url()).pathname;
    for (const path of ["/admin", casePath, "/admin/reviews", `/api${casePath}/package`]) {
      const response = await page.request.get(withDesk.url + path);
      expect([path, response.status()]).toEqual([path, 404]);
      expect(await response.text()).not.toMatch(/Elbtal|Ines Brandt/);
    }
    const data = { step: "case.take_back", version: 1, values: {} };
    const pressed = await page.request.post(`${withDesk.url}/api${casePath}/steps`, {
      data,
      headers: { origin: withDesk.url },
    });
    expect(pressed.status()).toBe(404);
  });

  await desk.reload();
  await desk.getByText("Who has looked at this case").click();
  await inspect(desk, "completed");
  await desk.setViewportSize(phone);
  await fromMenu(desk, "Deutsch");
  await expect(statusOf(desk)).toHaveText("Abgeschlossen");
  await inspect(desk, "completed-phone");
});

test("two staff on one case, a change of notary, and a request to reopen", async ({
  page,
  browser,
  withDesk,
  mail,
}) => {
  test.slow();
  const ole = await staffPage(browser, withDesk, "Ole Hansen");
  const founder = await founderAtDesk(page, withDesk);
  const ida = await staffPage(browser, withDesk, "Ida Vogt");

  await test.step("until it is sent on, the founder can withdraw it", async () => {
    await page.setViewportSize(phone);
    await page.getByText("Need to change something?").click();
    await inspect(page, "withdraw-phone");
    await button(page, "Withdraw the documents").click();
    await expect(page.getByText("This version no longer stands")).toBeVisible();
    await page.setViewportSize({ width: 1280, height: 720 });
    await openWorkspace(page, founder.home);
    await handIn(page);
  });

  for (const desk of [ole, ida]) await openCase(desk, withDesk, founder.reference);
  await button(ida, "Decline …").click();
  await ida.getByLabel("Reason, for the founder").fill("Not our field.");
  await take(ole, "Send to Notarin Dr. Helene Brandt", "With the notary");
  await take(ida, "Decline", "With the notary");
  await expect(ida.getByRole("region", { name: "There is a problem" })).toContainText(
    "Nothing was overwritten",
  );
  await expect(ida.getByLabel("Reason, for the founder")).toHaveValue("Not our field.");
  await inspect(ida, "conflict");

  await mail.waitFor(2);
  await ole.getByLabel("Assigned to").selectOption("Ida Vogt");
  await button(ole, "Assign").click();
  await expect(ole.getByText("Assigned to Ida Vogt", { exact: true })).toBeVisible();
  await button(ole, "Change the notary …").click();
  await ole.getByLabel("Search the directory").fill("Leipzig");
  await expect(ole.getByText("Nothing found.")).toBeVisible();
  await take(ole, "Change the notary", "With the notary", {
    Name: "Notar Dr. Weiß",
    "Email address": "weiss@example.com",
  });
  await mail.waitFor(4);
  expect(
    mail.messages.filter(({ attachments }) => attachments.length > 0).map(({ recipients }) => recipients[0]),
  ).toEqual([notary, "weiss@example.com"]);

  await openWorkspace(page, founder.home);
  await expect(roadmapOf(page)).not.toContainText("Helene Brandt");
  await page.getByText("Change the answers", { exact: true }).click();
  await page.getByLabel("What needs to change?").fill("We want 2.000 € of capital.");
  await button(page, "Ask for the change").click();
  await expect(page.getByText("Your request is waiting for a review")).toBeVisible();

  await ida.getByRole("link", { name: "Reviews" }).click();
  await expect(ida.getByRole("heading", { name: "Reviews" })).toBeVisible();
  await inspect(ida, "reviews");
  await ida.getByRole("link", { name: /Elbtal Rösterei/ }).click();
  await expect(ida.getByText("We want 2.000 € of capital.")).toBeVisible();
  await inspect(ida, "review");
  await take(ida, "Sign off", "Open for changes");
  await expect(page).toHaveURL(`${founder.home}/incorporation`);
  await expect(fieldOf(page, "capital.amount")).toBeEditable();
  await mail.waitFor(5);
});
