import { expect } from "@playwright/test";
import { press } from "./billing";

/** The first file waits for a worker thread and its libraries. */
export const whileReading = { timeout: 60_000 };

/** `files` has each one's content under its name. */
export async function chooseFiles(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  const mimeType = "application/octet-stream";
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: Buffer.from(content) })),
  );
}

/** On the list of statements: uploads one, and opens its preview from there. */
export async function previewStatement(page, name, content) {
  await chooseFiles(page, /^(Upload a statement|Kontoauszug hochladen)$/, { [name]: content });
  const line = page.getByRole("row", { name });
  await expect(line).toContainText(/Waiting|Wartet|mapping/, whileReading);
  await line.getByRole("link").click();
  await expect(page.getByRole("heading", { name, level: 2 })).toBeVisible();
}
