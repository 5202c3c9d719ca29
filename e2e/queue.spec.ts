import { addDays, dayOf, formatDay } from "@prokura/core";
import { openDatabase } from "@prokura/db";
import { scratchEnvironment, startServer } from "@prokura/testing";
import { addCase, addLetter, daysAgo } from "../tests/queue/support";
import { addStaff } from "../tests/support/staff";
import { inspect, phone, signUp } from "./support/screens";
import { test as base, expect } from "./support/servers";
import { signInAsStaff } from "./support/staff";

const day = (days) => addDays(dayOf(new Date()), days);

async function seed(db) {
  const { staffId: tom } = await addStaff(db, "Tom Keller");
  const late = await addCase(db, {
    title: "Müller & Söhne Straßenbau GmbH",
    reference: "K7MA-E234",
    milestone: "withNotary",
    turn: "outside",
    waitingSince: daysAgo(12),
    followUpOn: day(-5),
  });
  await addCase(db, {
    title: "Kranich Software UG (haftungsbeschränkt)",
    waitingSince: daysAgo(2),
    followUpOn: day(0),
  });
  await addCase(db, { title: "Nordlicht Energie GmbH", waitingSince: daysAgo(0.2), followUpOn: day(2) });
  await addCase(db, { title: "Köhler Logistik GmbH", state: "withdrawn", turn: null, assigneeId: tom });
  for (let number = 1; number <= 52; number++)
    await addCase(db, {
      title: `Werkstatt ${number} GmbH`,
      assigneeId: tom,
      waitingSince: daysAgo(1 / number),
    });

  const { companyId, id: caseId } = late;
  await addLetter(db, companyId, { caseId, cause: "EENVELOPE 550", attempts: 1, updatedAt: daysAgo(0.1) });
  await addLetter(db, companyId, { state: "sending", attempts: 1, updatedAt: daysAgo(1) });
  await addLetter(db, companyId, { state: "not_sent", updatedAt: daysAgo(9) });
}

const test = base.extend({
  busy: [
    async ({ mail }, use) => {
      const { env, remove } = await scratchEnvironment();
      const db = await openDatabase({ url: env.DATABASE_URL, dataDir: env.PROKURA_DATA_DIR });
      await seed(db).finally(db.close);
      const server = await startServer({ ...env, SMTP_URL: mail.url });
      await use(server);
      await server.stop().then(remove);
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

const titles = (page) => page.getByRole("rowheader").getByRole("link");
const view = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const outcome = (page) => page.getByRole("main").getByRole("status").first();

async function inspectInGermanOnAPhone(page, name) {
  await page.context().addCookies([{ name: "prokura.locale", value: "de", url: new URL(page.url()).origin }]);
  await page.reload();
  await inspect(page, `${name}-de`);
  await page.setViewportSize(phone);
  await inspect(page, `${name}-de-phone`);
}

test.use({ locale: "en-GB" });

test("staff take, find, defer and hand over cases", async ({ page, busy }) => {
  await signInAsStaff(page, busy);
  await expect(page.getByText("Nothing is waiting for you.")).toBeVisible();
  await expect(page.getByText("Nobody is looking after 3 open cases.")).toBeVisible();
  await inspect(page, "nothing-waiting");

  await test.step("by keyboard", async () => {
    await page.getByRole("link", { name: "View and assign" }).click();
    await expect(titles(page)).toHaveText([/^Müller/, /^Kranich/, /^Nordlicht/]);
    await expect(page.getByRole("row", { name: /Müller/ })).toContainText("Overdue");
    for (const key of "jxjjkx") await page.keyboard.press(key);
    await expect(titles(page).nth(1)).toBeFocused();
    await inspect(page, "selected");
    await press(page, "Assign");
    await expect(outcome(page)).toHaveText("2 cases assigned to Ines Brandt.");
    await expect(titles(page)).toHaveText([/^Nordlicht/]);

    await page.keyboard.press("/");
    await page.keyboard.type("koehler logistik");
    await page.keyboard.press("Enter");
    await expect(titles(page)).toHaveText(["Köhler Logistik GmbH"]);
    await expect(page).toHaveURL(/\?q=koehler\+logistik$/);
  });

  await test.step("a change in another tab is not overwritten", async () => {
    await view(page, "Mine, our turn 2").click();
    await expect(titles(page)).toHaveCount(2);
    await expect(page.getByRole("searchbox")).toHaveValue("");
    await page.getByLabel("All on this page").check();

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByLabel(/^Select Müller/).check();
    await other.getByLabel("Follow up on").fill(day(4));
    await press(other, "Set");
    await expect(titles(other)).toHaveText([/^Kranich/]);
    await view(other, "Mine, open").click();
    await expect(other.getByRole("row", { name: /Müller/ })).toContainText(formatDay(day(4)));
    await other.close();

    await page.getByLabel("Assign to").selectOption("Tom Keller");
    await press(page, "Assign");
    await expect(outcome(page)).toContainText("1 case assigned to Tom Keller.1 case skipped:Müller");
    await expect(page.getByText("Nothing is waiting for you.")).toBeVisible();
    await inspect(page, "skipped");
  });

  await test.step("filters and pages are in the address", async () => {
    await page.getByText("Filter", { exact: true }).click();
    await page.getByLabel("Assigned to").selectOption("Tom Keller");
    await press(page, "Apply");
    await expect(page.getByRole("table", { name: "53 cases" })).toBeVisible();
    await page.getByRole("link", { name: "Next page" }).click();
    await expect(titles(page)).toHaveCount(3);
    await page.reload();
    await expect(titles(page)).toHaveText([/ 50 /, / 51 /, / 52 /]);
  });

  await page.getByText("Hand over all of someone's open cases").click();
  await page.getByLabel("From", { exact: true }).selectOption("Tom Keller");
  await page.getByLabel("To", { exact: true }).selectOption("Ines Brandt");
  await inspect(page, "hand-over");
  await press(page, "Hand over all");
  await expect(page.getByText("53 cases assigned to Ines Brandt.")).toBeVisible();

  await page.goto(`${busy.url}/admin?q=k`);
  await inspectInGermanOnAPhone(page, "search");
  await page.getByLabel(/^Kranich.*auswählen/).check();
  await inspect(page, "selected-de-phone");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/admin\/cases\/[\w-]{36}$/);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Kranich");
});

test("undelivered mail says why, and an uncertain one asks before it is sent again", async ({
  page,
  busy,
}) => {
  await signInAsStaff(page, busy, "Uta Roth");
  await page.goto(`${busy.url}/admin/deliveries`);
  const lines = page.getByRole("main").getByRole("listitem");
  await expect(lines).toHaveText([/Müller.*Failed.*refused/, /Uncertain.*crash/, /Not sent.*No mail server/]);
  expect(await page.content()).not.toContain("Vertraulich");

  await lines
    .nth(1)
    .getByRole("button", { name: /^Retry/ })
    .click();
  await expect(page.getByText("would then arrive twice")).toBeVisible();
  await inspect(page, "deliveries");
  await press(page, "Send it anyway");
  await expect(outcome(page)).toContainText("waiting to be sent again");
  await expect(lines).toHaveCount(2);
  await inspectInGermanOnAPhone(page, "deliveries");
});

test("a new installation says why both lists are empty", async ({ page, staffed }) => {
  await signInAsStaff(page, staffed);
  await expect(page.getByRole("heading", { name: "No cases yet" })).toBeVisible();
  await inspect(page, "no-cases");
  await page.goto(`${staffed.url}/admin/deliveries`);
  await expect(page.getByText("No mail server is set up")).toBeVisible();
  await inspect(page, "no-mail-server");
});

test("a founder gets nothing from either list or its routes", async ({ page, busy }) => {
  await signUp(page, busy);
  for (const path of ["/admin?q=mueller", "/admin/deliveries"]) {
    const response = await page.request.get(busy.url + path);
    expect(response.status()).toBe(404);
    expect(await response.text()).not.toContain("K7MA");
  }
  for (const path of ["queue", `deliveries/${crypto.randomUUID()}/resend`]) {
    const request = { data: { fromId: null, assigneeId: null }, headers: { origin: busy.url } };
    expect((await page.request.post(`${busy.url}/api/admin/${path}`, request)).status()).toBe(404);
  }
});
