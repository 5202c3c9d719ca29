import { call, httpError, say } from "@prokura/testing";
import { chatOf, inspect, phone, signUp, tell } from "./support/screens";
import { expect, test } from "./support/servers";
import { signInAsStaff } from "./support/staff";
import { tool } from "./support/two-founders";

async function inspectBoth(page, name) {
  const wide = page.viewportSize();
  await inspect(page, name);
  await page.setViewportSize(phone);
  await inspect(page, `${name}-phone`);
  await page.setViewportSize(wide);
}

const heading = (page) => page.getByRole("heading", { level: 1 });
const link = (page, name) => page.getByRole("main").getByRole("link", { name }).first();

test("staff tell a wrong action from wrong fields, and read a chat only while it is shared", async ({
  page,
  browser,
  withModel,
  standIn,
}) => {
  test.slow();
  const desk = await (await browser.newContext({ locale: "en-GB" })).newPage();
  await signInAsStaff(desk, withModel);
  await signUp(page, withModel, "Thekla Rübsam");
  const chat = chatOf(page);
  async function turn(text, reply, ...calls) {
    standIn.script(...calls, say(reply));
    await tell(page, text);
    await expect(chat.getByText(reply).first()).toBeVisible();
  }
  await turn(
    "Show me the members",
    "Here are the details.",
    call("load_context", { need: "company_get" }),
    call("company_get", {}),
  );
  await turn("I want to found a GmbH", "Started.", tool("start"));
  await turn(
    "The postcode of our seat is Quarkhausen",
    "That is no postcode.",
    tool("update_company", { postcode: "Quarkhausen" }),
  );
  await turn(
    "Set the share capital to 30000",
    "The capital is set.",
    tool("update_capital", { amount: 30000 }),
  );
  await chat.getByRole("button", { name: /^Undo/ }).last().click();
  standIn.script(httpError(401));
  await tell(page, "Thank you");
  await expect(chat.getByText(/cannot be reached/).first()).toBeVisible();

  await desk.goto(`${withModel.url}/admin/health?days=7`);
  for (const chart of [
    "Runs by kind",
    "Tokens",
    "Cost in US dollars",
    "Cache hit rate",
    "Latency: Model turn",
  ])
    await expect(desk.getByRole("heading", { name: chart, exact: true })).toBeVisible();
  await expect(desk.getByText(/Their tokens and cost are estimates/)).toBeVisible();
  await expect(desk.getByRole("row", { name: /incorporation\.update_capital/ })).toContainText("undone");
  await expect(
    desk.getByRole("listitem").filter({ hasText: /First pick: .*member\.list.*company\.get/ }),
  ).toBeVisible();
  await desk.getByText("As a table").first().click();
  await expect(desk.getByRole("region", { name: "Runs by kind" }).getByRole("row")).toHaveCount(8);
  await inspectBoth(desk, "overview");

  await link(desk, /^Wrong action$/).click();
  await expect(heading(desk)).toHaveText("Traces");
  await desk.getByRole("listitem").getByRole("link", { name: "Wrong action" }).last().click();
  await expect(heading(desk)).toHaveText("The router picked the wrong action");
  await inspectBoth(desk, "wrong-action");

  await link(desk, "All traces").click();
  await expect(heading(desk)).toHaveText("Traces");
  await inspectBoth(desk, "traces");
  await desk.getByLabel("Verdict").selectOption("Wrong fields");
  await desk.getByRole("button", { name: "Apply" }).click();
  await desk.waitForURL(/verdict=wrongFields/);
  await link(desk, "Wrong fields").click();
  await expect(heading(desk)).toHaveText("The agent filled the wrong fields");
  await expect(desk.getByText("Fields: company.postcode")).toBeVisible();
  const trace = desk.url();
  const source = async (url) => (await desk.request.get(url)).text();
  const companyId = /companies\/([\w-]+)/.exec(page.url())[1];
  const secrets = new RegExp(`Quarkhausen|Rübsam|${companyId}`);
  for (const url of [
    trace,
    ...["", "/traces", "/shared"].map((path) => `${withModel.url}/admin/health${path}`),
  ]) {
    expect(await source(url)).not.toMatch(secrets);
    expect((await page.request.get(url)).status()).toBe(404);
  }

  await chat.getByRole("button", { name: "Share with support" }).click();
  await inspectBoth(page, "share");
  await chat.getByRole("button", { name: "Share this chat" }).click();
  await expect(chat.getByText("Shared with support. Not opened yet.")).toBeVisible();
  await expect(chat.getByRole("button", { name: "Stop sharing" })).toBeFocused();

  await desk.reload();
  await expect(desk.getByText("The postcode of our seat is Quarkhausen")).toBeVisible();
  await expect(desk.getByText("Set the share capital")).toBeHidden();
  await inspectBoth(desk, "wrong-fields-shared");
  await desk.goto(`${withModel.url}/admin/health/shared`);
  await link(desk, /Thekla Rübsam/).click();
  await expect(desk.getByText("Set the share capital to 30000")).toBeVisible();
  await expect(desk.getByRole("listitem").filter({ hasText: "Ines Brandt" })).toHaveCount(2);
  await inspectBoth(desk, "shared");
  expect((await page.request.get(desk.url())).status()).toBe(404);

  await page.reload();
  await expect(chat.getByText(/Last opened by support/)).toBeVisible();
  await inspectBoth(page, "is-shared");
  await chat.getByRole("button", { name: "Stop sharing" }).click();
  await expect(chat.getByRole("button", { name: "Share with support" })).toBeVisible();
  expect((await desk.request.get(desk.url())).status()).toBe(404);
  expect(await source(trace)).not.toMatch(secrets);
  await desk.context().close();
});

test("without a key the page says so, in German and in the dark", async ({ page, browser, staffed }) => {
  test.slow();
  const desk = await (await browser.newContext({ locale: "de-DE", colorScheme: "dark" })).newPage();
  await signInAsStaff(desk, staffed);
  await desk.goto(`${staffed.url}/admin/health?until=2020-01-31`);
  await expect(desk.getByText(/Es ist kein Modell verbunden/)).toBeVisible();
  await expect(desk.getByText(/niemand etwas in den Chat getippt/)).toBeVisible();
  await inspectBoth(desk, "empty");

  await signUp(page, staffed);
  for (const text of ["I want to found a GmbH", "Change the capital to 30000", "Show me the members"])
    await tell(page, text);
  await desk.goto(`${staffed.url}/admin/health?days=many`);
  await expect(desk.getByText(/Zeitraum in der Adresse ist nicht lesbar/)).toBeVisible();
  await expect(desk.getByRole("heading", { name: "Dauer: Geführte Runde" })).toBeVisible();
  await expect(desk.getByRole("heading", { name: "Tokens" })).toBeHidden();
  await inspectBoth(desk, "guided");

  const chat = chatOf(page);
  await chat.getByRole("button", { name: "Share with support" }).click();
  await chat.getByRole("button", { name: "Share this chat" }).click();
  await expect(chat.getByText("Shared with support.")).toBeVisible();
  await chat.getByRole("button", { name: "New chat" }).click();
  await desk.goto(`${staffed.url}/admin/health/shared`);
  await expect(desk.getByText("Ungelesen")).toBeVisible();
  await inspectBoth(desk, "shared-list");
  await chat.getByRole("button", { name: "Withdraw" }).click();
  await expect(chat.getByText("An earlier chat is still shared")).toBeHidden();
  await desk.reload();
  await expect(desk.getByText(/Zurzeit ist kein Chat geteilt/)).toBeVisible();
  await desk.context().close();
});
