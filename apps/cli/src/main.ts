import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { explain } from "./explain";

// Each command loads what it needs when it is chosen, which keeps the small ones quick.

const settings = async () => (await import("@prokura/services")).parseSettings(process.env);
/** npm changes to the checkout before it runs a script; a path is meant from where it was typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

const prokura = new Command("prokura").description("From “I want a GmbH” to the notary").showHelpAfterError();

prokura
  .command("start")
  .description("serve Prokura")
  .option("--dev", "compile the screens as they change")
  .action(async ({ dev = false }) => {
    Object.assign(process.env, {
      NODE_ENV: dev ? "development" : "production",
      NEXT_TELEMETRY_DISABLED: "1",
    });
    const checked = await settings();
    const { start } = await import("./start");
    await start(checked, { dev });
  });

prokura
  .command("catalog")
  .description("list every action")
  .option("--json", "as JSON, with input schemas")
  .option("--markdown", "as the manual's reference page")
  .action(async ({ json = false, markdown = false }) => {
    const { printCatalog } = await import("./print-catalog");
    printCatalog({ json, markdown });
  });

prokura
  .command("route")
  .description("name the actions that each line of the input asks for, as a line of JSON")
  .action(async () => {
    const { printRoutes } = await import("./print-routes");
    await printRoutes();
  });

prokura
  .command("prompt")
  .description("print the first request that a GmbH owner's turn would send for each line of the input")
  .action(async () => {
    const checked = await settings();
    const { printPrompts } = await import("./print-prompts");
    await printPrompts(checked);
  });

prokura
  .command("read")
  .description("print what a statement, an invoice or a receipt says, as JSON")
  .argument("<file>")
  .action(async (file: string) => {
    const { printReading } = await import("./print-reading");
    await printReading(typedPath(file));
  });

prokura
  .command("doctor")
  .description("try the model API with about a dozen small paid requests, and ELSTER with test cases")
  .option("--json", "as JSON")
  .action(async ({ json = false }) => {
    const checked = await settings();
    const { printDiagnosis } = await import("./print-diagnosis");
    await printDiagnosis(checked, { json });
  });

prokura
  .command("notaries")
  .description("keep the directory of notaries")
  .command("import")
  .description("add notaries from a CSV file, and update those already known")
  .argument("<file>")
  .action(async (file: string) => {
    const { perform } = await import("./perform");
    const { added, updated, unchanged } = await perform(
      await settings(),
      "importNotaries",
      await readFile(typedPath(file)),
    );
    console.error(
      `Notaries: ${added} added, ${updated} updated${unchanged ? `, ${unchanged} unchanged` : ""}.`,
    );
  });

prokura
  .command("offices")
  .description("keep the lists of tax offices and trade offices")
  .command("import")
  .description("add offices from a CSV or JSON file, and update those already known")
  .argument("<file>")
  .addOption(new Option("--kind <kind>", "where the file does not show it").choices(["tax", "trade"]))
  .option("--replace", "also remove the offices of that kind that the file does not list")
  .action(async (file: string, options) => {
    const { printOfficeImport } = await import("./print-office-import");
    await printOfficeImport(await settings(), await readFile(typedPath(file)), options);
  });

prokura
  .command("demo")
  .description("add invented companies and cases at every stage, and print their logins")
  .option("--json", "as JSON")
  .option("--force", "even where the installation seems to be in real use")
  .action(async ({ json = false, force = false }) => {
    const checked = await settings();
    const { printDemo } = await import("./print-demo");
    await printDemo(checked, { json, force });
  });

const admin = prokura.command("admin").description("keep the accounts of staff");
const adminCommands = () => import("./admin");
const aboutMember = (name: string, description: string): Command =>
  admin
    .command(name)
    .description(description)
    .requiredOption("--email <address>", "the address they sign in with");

aboutMember("create", "make an account for a member of staff, and print its password once")
  .option("--name <name>", "as colleagues see it; by default, the address up to its @")
  .option("--json", "as JSON")
  .action(async (options) => (await adminCommands()).create(await settings(), options));

admin
  .command("list")
  .description("list the staff")
  .option("--json", "as JSON")
  .action(async (options) => (await adminCommands()).list(await settings(), options));

aboutMember("deactivate", "sign a member out, keep them out, and leave their open cases unassigned").action(
  async (options) => (await adminCommands()).deactivate(await settings(), options),
);

aboutMember("reactivate", "let a deactivated member sign in again").action(async (options) =>
  (await adminCommands()).reactivate(await settings(), options),
);

aboutMember("reset", "replace a member's password and second factor, as after a lost phone")
  .option("--json", "as JSON")
  .action(async (options) => (await adminCommands()).reset(await settings(), options));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

await prokura.parseAsync().catch((error) => {
  console.error(explain(error));
  process.exit(1);
});
