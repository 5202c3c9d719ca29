import { call, httpError, say } from "@prokura/testing";
import {
  chatOf,
  fieldOf,
  formOf,
  inspect,
  listening,
  openWorkspace,
  phone,
  signUp,
  tell,
} from "./support/screens";
import { expect, test } from "./support/servers";
import { fillTwoFounderUg, tool } from "./support/two-founders";

async function inspectBoth(page, name) {
  const wide = page.viewportSize();
  await inspect(page, name);
  await page.setViewportSize(phone);
  await inspect(page, `${name}-phone`);
  await page.setViewportSize(wide);
}

test("a message that fits two actions brings their question before anything is written", async ({
  page,
  withModel,
  standIn,
}) => {
  await signUp(page, withModel);
  await fillTwoFounderUg(page);
  const chat = chatOf(page);
  await tell(page, "Please invite Şebnem");

  const choice = chat.getByRole("group", { name: /work in the company, or only fill in their own details/ });
  await expect(choice.getByRole("button")).toHaveCount(2);
  expect(standIn.requests).toEqual([]);
  await inspectBoth(page, "choice");

  standIn.script(tool("invite_shareholder", { id: 2 }), say("The invitation is ready for you to send."));
  await choice.getByRole("button", { name: /^Prepare a co-founder's invitation .+/ }).click();
  await expect(chat.getByRole("link", { name: "Open the preview" })).toBeVisible();
  await expect(choice).toBeHidden();
  expect(standIn.requests[0].toolNames).toEqual(
    expect.arrayContaining(["member_prepare_invite", "incorporation_invite_shareholder"]),
  );
});

test("the model leaves a flow for another room, and comes back with nothing lost", async ({
  page,
  withModel,
  standIn,
}) => {
  await signUp(page, withModel);
  const chat = chatOf(page);
  standIn.script(
    [tool("start"), tool("update_company", { legalForm: "gmbh", name: "Elbfunke" })],
    say("How much share capital will it have?"),
  );
  await tell(page, "I want to found a GmbH called Elbfunke");
  await expect(
    chat.getByRole("paragraph").filter({ hasText: /^How much share capital will it/ }),
  ).toBeVisible();
  expect(standIn.requests.at(-1).toolNames).not.toContain("member_list");

  standIn.script(
    call("load_context", { room: "account" }),
    call("member_list", {}),
    say("Only you. Now, the capital?"),
  );
  await tell(page, "Before that: can anybody else read along here?");
  await expect(chat.getByText("Switch topic · Company and access").first()).toBeVisible();
  await expect(chat.getByRole("row", { name: /Łukasz Wójcik/ })).toBeVisible();
  await expect(chat.getByRole("paragraph").filter({ hasText: "Only you." })).toBeVisible();

  standIn.script(tool("update_capital", { amount: 25000 }), say("Saved."));
  await tell(page, "25.000");
  await expect(fieldOf(page, "capital.amount")).toHaveValue("25.000");
  await expect(fieldOf(page, "company.name")).toHaveValue(/Elbfunke/);
  await inspect(page, "room-change");
});

test("when the model is out of reach, guided mode takes the message and carries on", async ({
  page,
  withModel,
  standIn,
}) => {
  await signUp(page, withModel);
  const chat = chatOf(page);
  standIn.always(httpError(529, { retryAfter: 0.01 }));
  await tell(page, "I want to found a UG");
  await expect(chat.getByRole("heading", { name: "Guided chat · model out of reach" })).toBeVisible();
  await expect(chat.getByRole("form", { name: /be called/ })).toBeVisible();
  const asked = standIn.requests.length;

  await tell(page, "Who has access?");
  await expect(chat.getByRole("row", { name: /Łukasz Wójcik/ })).toBeVisible();
  await tell(page, "Elbfunke");
  await expect(fieldOf(page, "company.name")).toHaveValue(/Elbfunke/);
  expect(standIn.requests).toHaveLength(asked);
  await inspectBoth(page, "fallback");
});

test("guided mode answers from an article in mid-flow, and signs out once", async ({ page, guided }) => {
  const { email, password } = await signUp(page, guided);
  const workspace = page.url();
  const chat = chatOf(page);
  await tell(page, "I want to found a UG");
  await expect(chat.getByRole("form", { name: /be called/ })).toBeVisible();
  await tell(page, "What is a Musterprotokoll?");
  await expect(chat.getByRole("link", { name: "Read the whole article" })).toHaveAttribute(
    "href",
    "/help/musterprotokoll",
  );
  await expect(chat.getByRole("form", { name: /be called/ })).toBeVisible();
  await inspectBoth(page, "article");

  await tell(page, "Sign me out");
  await expect(page.getByRole("link", { name: "Sign in" }).first()).toBeVisible();
  await page.goto(workspace);
  await page.getByLabel("Email address").fill(email);
  await page.getByLabel("Password").fill(password);
  await Promise.all([listening(page), page.getByRole("button", { name: "Sign in" }).click()]);
  await tell(page, "Elbfunke");
  await expect(fieldOf(page, "company.name")).toHaveValue(/Elbfunke/);
});

test("guided mode changes a setting by form and card, and a freelancer gets their questionnaire", async ({
  page,
  guided,
}) => {
  await signUp(page, guided);
  const chat = chatOf(page);
  await tell(page, "Change the company details");
  const form = chat.getByRole("form", { name: "Change the company details" });
  await form.getByLabel(/^Name/).fill("Studio Wójcik");
  await form.getByLabel("Legal form").selectOption("Freelancer");
  await form.getByLabel("Phone").fill("soon");
  await openWorkspace(page, page.url());
  await form.getByRole("button", { name: "Continue" }).click();
  await expect(form.getByLabel("Phone")).toHaveAccessibleDescription(/area code/);
  await expect(form.getByLabel(/^Name/)).toHaveValue("Studio Wójcik");
  await inspectBoth(page, "form");
  await form.getByLabel("Phone").fill("0351 123456");
  await form.getByRole("button", { name: "Continue" }).click();
  await Promise.all([
    listening(page),
    chat.getByRole("button", { name: "Save the company details" }).click(),
  ]);
  await expect(page).toHaveURL(/\/home$/);
  await Promise.all([
    listening(page),
    page.getByRole("banner").getByRole("link", { name: "Tax registration" }).click(),
  ]);

  await expect(
    formOf(page).getByRole("heading", { name: "Tax registration as self-employed" }),
  ).toBeVisible();
  await inspectBoth(page, "freelancer");
  await tell(page, "Which company details are on file?");
  await expect(chat.getByRole("row", { name: /0351 123456/ })).toBeVisible();
  await tell(page, "Our address has changed to Am Markt 3, 04109 Leipzig");
  // The questionnaire is asking for free text, which this could be.
  await chat.getByRole("button", { name: /^Change the company details/ }).click();
  await expect(form.getByLabel("Town")).toHaveValue("Leipzig");
  await inspectBoth(page, "prefilled");
});
