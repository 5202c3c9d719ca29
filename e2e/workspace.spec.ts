import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { hold, httpError, say } from "@prokura/testing";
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
import { fillTwoFounderUg, tool } from "./support/two-founders";

test("a second tab follows along, and never silently overwrites the first", async ({
  page,
  context,
  guided,
}) => {
  await signUp(page, guided);
  const other = await context.newPage();
  await openWorkspace(other, page.url());

  await fieldOf(other, "company.seat").fill("Leipzig");
  await fieldOf(page, "company.name").fill("Elbfunke");
  await fieldOf(page, "company.seat").fill("Dresden");
  await page.keyboard.press("Enter");
  await saved(page);
  await expect(fieldOf(other, "company.name")).toHaveValue("Elbfunke");
  await expect(fieldOf(other, "company.seat")).toHaveValue("Leipzig");

  await fieldOf(other, "company.seat").press("Enter");
  await expect(formOf(other).getByRole("alert")).toContainText("changed elsewhere");
  await expect(fieldOf(page, "company.seat")).toHaveValue("Dresden");
  await inspect(other, "conflict");
  await other.getByRole("button", { name: "Save mine" }).click();
  await expect(fieldOf(page, "company.seat")).toHaveValue("Leipzig");
});

test("after a crash, a new login and a new chat, it resumes from the record", async ({ page, guided }) => {
  const { email, password } = await signUp(page, guided);
  const workspace = page.url();
  await tell(page, "I want a GmbH with 25k capital");
  await expect(chatOf(page).getByRole("form", { name: /be called/ })).toBeVisible();
  await tell(page, "Elbfunke");
  await fromMenu(page, "Sign out");
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await inspect(page, "start");
  await guided.crashAndRestart();

  await page.goto(workspace);
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("region", { name: "There is a problem" })).toContainText("do not match");
  await expect(page.getByLabel("Email address")).toHaveValue(email);
  await inspect(page, "sign-in");
  await page.getByLabel("Password").fill(password);
  await Promise.all([listening(page), page.getByRole("button", { name: "Sign in" }).click()]);

  await expect(fieldOf(page, "capital.amount")).toHaveValue("25.000");
  await page.getByRole("button", { name: "New chat" }).click();
  await expect(chatOf(page)).not.toContainText("I want a GmbH with 25k capital");
  await expect(chatOf(page).getByRole("form", { name: /company do/ })).toBeVisible();

  await fromMenu(page, "Deutsch");
  await expect(chatOf(page).getByRole("form", { name: "Was wird das Unternehmen tun?" })).toBeVisible();
  await fromMenu(page, "Ihre Unternehmen");
  await expect(page.getByRole("link", { name: /Elbfunke GmbH/ })).toBeVisible();
  await inspect(page, "companies");
  await Promise.all([
    listening(page),
    page.getByRole("button", { name: "Neues Unternehmen gründen" }).click(),
  ]);
  await expect(fieldOf(page, "company.name")).toHaveValue("");
});

test("a co-founder fills in their own details by link and sees nothing else", async ({
  page,
  browser,
  guided,
  mail,
}) => {
  await signUp(page, guided);
  await fillTwoFounderUg(page);
  await formOf(page).getByRole("button", { name: "Let them fill this in by link" }).last().click();
  await page.getByRole("checkbox", { name: /The address is/ }).check();
  await page.getByRole("button", { name: /Send the invitation to Şebnem/ }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Sent to Şebnem/);
  await inspect(page, "invitation");
  await Promise.all([listening(page), page.getByRole("link", { name: "Back to the form" }).click()]);

  const guest = await (await browser.newContext({ viewport: phone, locale: "en-GB" })).newPage();
  const [link] = /http\S+\/guest\/\S+/.exec(mail.messages[0].text);
  await guest.goto(link, { waitUntil: "networkidle" });
  expect(await guest.content()).not.toMatch(/Wiśniewski|Ostra-Allee|Brandt|nominal/);
  await guest.getByLabel("Date of birth").fill("3.4.1991");
  await guest.getByRole("button", { name: "Done" }).click();
  await expect(guest.getByRole("status").last()).toContainText("Your details are complete");
  await inspect(guest, "guest");
  await expect(fieldOf(page, "shareholders.2.birthDate")).toHaveValue("03.04.1991");

  await formOf(page)
    .getByRole("button", { name: /^Remove: Şebnem/ })
    .click();
  await expect(formOf(page)).toContainText("Şebnem Öztürk-Böhm was removed");
  await guest.reload();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("This link no longer works");
  await guest.context().close();
});

test("draft documents go stale with an edit, and notaries come from the operator's directory", async ({
  page,
  context,
  bare,
}) => {
  const file = join(await mkdtemp(join(tmpdir(), "prokura-")), "notaries.csv");
  await writeFile(file, "Name;E-Mail;PLZ;Ort\nNotariat Elbblick;elbblick@example.com;1069;Dresden\n");
  expect(await bare.command("notaries", "import", file)).toMatchObject({ code: 0 });
  await signUp(page, bare);
  await fillTwoFounderUg(page);
  const form = formOf(page);

  await form.getByRole("button", { name: "Create the documents" }).click();
  const address = await form.getByRole("link", { name: /Shareholder list/i }).getAttribute("href");
  expect((await page.request.get(bare.url + address)).headers()["content-type"]).toBe("application/pdf");

  await fieldOf(page, "notary.email").fill("");
  await page.keyboard.press("Enter");
  await form.getByRole("button", { name: /Notariat Elbblick/ }).click();
  await expect(fieldOf(page, "notary.email")).toHaveValue("elbblick@example.com");
  await expect(form.getByText("Out of date")).toHaveCount(3);
  const draft = await context.newPage();
  await draft.goto(bare.url + address);
  await expect(draft.getByRole("heading", { level: 1 })).toHaveText("This draft is out of date");
});

test("a reply outlives a reload, stops on Stop, and can load nothing from elsewhere", async ({
  page,
  withModel,
  standIn,
}) => {
  await signUp(page, withModel);
  const chat = chatOf(page);
  const pause = hold();
  const bait = `![x](${standIn.url}/image) <img src="${standIn.url}/html"> [elsewhere](${standIn.url}/link)`;
  standIn.script([say("First half. "), pause, say(`Second half. ${bait}`)]);
  await tell(page, "Hello");
  await expect(chat.getByText("First half.")).toBeVisible();
  await openWorkspace(page, page.url());
  pause.release();
  await expect(chat.getByRole("paragraph").filter({ hasText: "Second half." })).toHaveCount(1);
  await expect(chat.locator("img, a")).toHaveCount(0);

  const second = hold();
  standIn.script([say("Starting."), second, tool("start")]);
  await tell(page, "Go on");
  await second.reached;
  await chat.getByRole("button", { name: "Stop" }).click();
  await second.aborted;
  await expect(chat.getByRole("button", { name: "Stop" })).toBeHidden();
  await expect(formOf(page).getByText("Start over")).toBeHidden();

  standIn.always(httpError(529, { retryAfter: 0.01 }));
  await tell(page, "Are you there?");
  await expect(chat.getByRole("paragraph").filter({ hasText: /reach/ })).toBeVisible();
  await inspect(page, "outage");
});

test("another company's pages and routes give nothing, and another site cannot write", async ({
  page,
  browser,
  guided,
}) => {
  await signUp(page, guided);
  await fillTwoFounderUg(page);
  const workspace = page.url();
  const api = workspace.replace("/companies", "/api/companies").replace("/incorporation", "");
  await formOf(page).getByRole("button", { name: "Review the answers" }).click();
  await page.waitForURL(/submissions/);
  const pdf = `${page.url().replace("/companies", "/api/companies")}/documents/data-sheet`;
  const write = (from, origin) =>
    from.request.post(`${api}/rooms/incorporation/form`, {
      data: { command: { answers: { "company.name": "X" } } },
      headers: { origin },
    });
  expect((await page.request.get(pdf)).status()).toBe(200);
  expect((await write(page, "https://elsewhere.example.com")).status()).toBe(403);

  const stranger = await (await browser.newContext()).newPage();
  expect((await write(stranger, guided.url)).status()).toBe(401);
  await signUp(stranger, guided, "Jonas Fremd");
  expect((await write(stranger, guided.url)).status()).toBe(404);
  for (const url of [workspace, page.url(), pdf]) {
    const response = await stranger.request.get(url);
    expect(response.status()).toBe(404);
    expect(await response.text()).not.toContain("Elbtal");
  }
  await stranger.context().close();
});

test("the form keeps up with a keyboard, and keeps a refused value across pages", async ({
  page,
  guided,
}) => {
  await signUp(page, guided);
  const form = formOf(page);
  await form.getByRole("radio", { name: /^GmbH/ }).check();
  await expect(form.getByRole("button", { name: /^25\.000/ })).toBeVisible();
  await fieldOf(page, "capital.amount").fill("30k");
  await page.keyboard.press("Tab");
  await expect(fieldOf(page, "capital.amount")).toHaveValue("30.000");

  await form.getByRole("button", { name: "Add a shareholder" }).click();
  await form.getByRole("radio", { name: "A person" }).focus();
  await page.keyboard.press("Space");
  await page.keyboard.press("Tab");
  await expect(form.getByLabel("First names")).toBeFocused();

  await fieldOf(page, "company.purpose").fill("online shop for coffee");
  await page.keyboard.press("Tab");
  await form.getByRole("button", { name: "Suggest a wording" }).click();
  await form
    .getByRole("status")
    .getByRole("button", { name: /[Hh]andel/ })
    .first()
    .click();
  await expect(fieldOf(page, "company.purpose")).toHaveValue(/[Hh]andel/);

  await form.getByLabel("Date of birth").fill("29.2.1991");
  await form.getByRole("button", { name: "Review the answers" }).click();
  await expect(
    form.getByRole("region", { name: "There is a problem" }).getByRole("button", { name: /Date of birth/ }),
  ).toHaveText([/^Date of birth \(Shareholder 1\): Enter a real date/]);
  await page.getByRole("link", { name: "History", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("History");
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Incorporation" }).click();
  await expect(fieldOf(page, "shareholders.1.birthDate")).toHaveValue("29.2.1991");
});

test("every way out of the form waits for the answer that is still being saved", async ({ page, guided }) => {
  await signUp(page, guided);
  const workspace = page.url();
  await fillTwoFounderUg(page);
  await tell(page, "Review the answers");
  const exits = {
    Leipzig: () => page.getByRole("link", { name: "History", exact: true }).click(),
    Chemnitz: () => page.getByRole("link", { name: "History of these answers" }).click(),
    Görlitz: () => chatOf(page).getByRole("link", { name: "Open the preview" }).press("Enter"),
  };
  await page.route(/\/form$/, async (route) => {
    await setTimeout(700);
    await route.continue();
  });
  for (const [seat, leave] of Object.entries(exits)) {
    await fieldOf(page, "company.seat").fill(seat);
    await leave();
    await expect(formOf(page)).toBeHidden();
    await expect(page.getByRole("main")).toContainText(seat);
    await openWorkspace(page, workspace);
  }
  await fieldOf(page, "company.name").fill("Saalefunke");
  await fromMenu(page, "Your companies");
  await expect(page.getByRole("link", { name: /Saalefunke/ })).toBeVisible();
});

test("help pages can be searched and read without an account", async ({ page, guided }) => {
  await page.setViewportSize(phone);
  await page.goto(guided.url);
  await page.getByRole("link", { name: "Help" }).click();
  await page.getByRole("searchbox").fill("musterprotokol");
  await page.keyboard.press("Enter");
  await page.waitForURL(/musterprotokol/);
  await inspect(page, "help");
  await page
    .getByRole("main")
    .getByRole("link", { name: /Musterprotokoll/ })
    .first()
    .click();
  await expect(page.getByRole("main")).toContainText("GmbHG");
  await inspect(page, "article");
});
