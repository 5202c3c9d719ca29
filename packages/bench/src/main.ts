import { parseArgs } from "node:util";
import { type RunningServer, startServer, startStandIn } from "@prokura/testing";
import { advisorFigures } from "./advisor";
import { assetFigures } from "./assets";
import { billFigures } from "./bills";
import { caseFigures } from "./cases";
import { categorisingFigures } from "./categorising";
import { clientFigures } from "./clients";
import { datevFigures } from "./datev";
import { expenseListFigures } from "./expense-lists";
import { asLine, type Figure, figure, medians } from "./figures";
import { formFigures } from "./forms";
import { healthFigures } from "./health";
import { importFigures } from "./import";
import { invoiceImportFigures } from "./invoice-import";
import { invoiceFigures } from "./invoices";
import { journalFigures } from "./journal";
import { openingFigures } from "./opening";
import { providerFigures } from "./providers";
import { queueFigures } from "./queue";
import { receiptFigures } from "./receipts";
import { reportFigures } from "./reports";
import { roadmapFigures } from "./roadmap";
import { routerFigures } from "./router";
import { runnerFigures } from "./runner";
import { tokenFigures } from "./tokens";
import { trailFigures } from "./trail";
import { transactionFigures } from "./transactions";
import { guidedFigures, modelFigures } from "./turns";

type Suite = () => AsyncIterable<Figure>;

function served(suite: (server: RunningServer) => AsyncIterable<Figure>, settings = {}): Suite {
  return async function* () {
    const server = await startServer(settings);
    try {
      yield* suite(server);
    } finally {
      await server.stop();
    }
  };
}

const suites: Record<string, Suite> = {
  runner: runnerFigures,
  router: routerFigures,
  tokens: tokenFigures,
  roadmap: roadmapFigures,
  forms: served(formFigures),
  trail: served(trailFigures),
  queue: queueFigures,
  cases: caseFigures,
  clients: clientFigures,
  invoices: invoiceFigures,
  "invoice-import": invoiceImportFigures,
  bills: billFigures,
  assets: assetFigures,
  categorising: categorisingFigures,
  import: importFigures,
  "expense-lists": expenseListFigures,
  providers: providerFigures,
  transactions: transactionFigures,
  receipts: receiptFigures,
  reports: reportFigures,
  journal: journalFigures,
  opening: openingFigures,
  datev: datevFigures,
  advisor: advisorFigures,
  health: healthFigures,
  guided: served(guidedFigures),
  async *model() {
    const standIn = await startStandIn();
    try {
      yield* served((server) => modelFigures(server, standIn), {
        ...standIn.env,
        PROKURA_DAILY_SPEND_CENTS: "5000",
      })();
    } finally {
      await standIn.close();
    }
  },
  commands: served(async function* (server) {
    const { catalog } = await medians(3, { catalog: () => server.command("catalog", "--json") });
    yield figure("prokura catalog --json", "ms", catalog);
  }),
};

const { values: options, positionals } = parseArgs({
  options: { json: { type: "boolean" } },
  allowPositionals: true,
});
// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});

for (const name of positionals.length > 0 ? positionals : Object.keys(suites)) {
  const suite = suites[name];
  if (!suite) throw new Error(`There is no suite ${name}. There are: ${Object.keys(suites).join(", ")}.`);
  for await (const one of suite()) console.log(options.json ? JSON.stringify(one) : asLine(one));
}
