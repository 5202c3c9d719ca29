import { expect } from "@playwright/test";

export const roadmapOf = (page) => page.getByRole("region", { name: /^(Roadmap|Fahrplan)$/ });

export const stepOf = (page, title) =>
  roadmapOf(page)
    .locator("ol > li")
    .filter({ has: page.getByRole("heading", { name: title, exact: true }) });

/** What the step says while it is folded. */
export const headingOf = (step) => step.locator("summary").first();

export async function unfold(step) {
  const fold = step.locator("details").first();
  if ((await fold.getAttribute("open")) === null) await headingOf(step).click();
  await expect(fold).toHaveAttribute("open");
}
