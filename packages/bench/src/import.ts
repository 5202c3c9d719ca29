import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { tasks } from "@prokura/books/reading";
import { addDays } from "@prokura/core";
import { csvStatement, type Payment } from "@prokura/testing";
import { type Figure, figure } from "./figures";
import { onNewSite, type Site } from "./import-site";
import { stems, trades } from "./invented-names";

const [few, many] = [10_000, 100_000];
const megabyte = 1024 * 1024;

/** A hundred a day, with a few thousand parties. */
export function paymentsOf(count: number): Payment[] {
  const [names, kinds] = [stems.split(/\s+/), trades.split(/\s+/)];
  return Array.from({ length: count }, (_, at) => ({
    date: addDays("2024-01-01", Math.floor(at / 100)),
    amount: (at % 5 === 0 ? 1 : -1) * (100 + ((at * 7919) % 250_000)),
    party: `${names[(at * 31) % names.length]} ${kinds[(at % 997) % kinds.length]} GmbH`,
    iban: "DE89370400440532013000",
    memo: `Rechnung ${2_400_000 + at} Kundennummer ${at % 997}`,
  }));
}

const fileOf = (count: number): Uint8Array => Buffer.from(csvStatement(paymentsOf(count)));

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Starts the worker thread and loads its readers, which is paid once and not for each file. */
const warmUp = (site: Site): Promise<unknown> => site.preview(fileOf(2000));

function timeImport(count: number): Promise<{ first: number; again: number; resident: number }> {
  return onNewSite(async (site) => {
    const bytes = fileOf(count);
    const once = async (): Promise<void> => site.commit(await site.preview(bytes));
    await warmUp(site);
    const resident = [process.memoryUsage.rss()];
    const sampling = setInterval(() => resident.push(process.memoryUsage.rss()), 50);
    const first = await timed(once).finally(() => clearInterval(sampling));
    const again = await timed(once);
    await site.requireCount(count);
    return { first, again, resident: Math.max(...resident) - (resident[0] ?? 0) };
  });
}

/** One statement into the same table, with its indexes and foreign keys, and without triggers or row security. */
function timeBareInsert(count: number): Promise<number> {
  return onNewSite(async (site) => {
    const time = await timed(await site.bareInsert(paymentsOf(count)));
    await site.requireCount(count);
    return time;
  });
}

/** The most that is still in use after a collection whenever `work` calls `sample`, beyond what was before. */
async function mostInUse(work: (sample: () => void) => Promise<unknown>): Promise<number> {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  function inUse(): number {
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  inUse();
  const before = inUse();
  let most = before;
  await work(() => {
    most = Math.max(most, inUse());
  });
  return most - before;
}

/**
 * Objects and buffers: the main thread's during an import, plus the reader's. A worker's heap cannot be collected from
 * outside, so its task is run once more here. The database's own memory, and garbage, are not counted.
 */
async function extraMemory(bytes: Uint8Array): Promise<number> {
  const main = await onNewSite(async (site) => {
    await warmUp(site);
    return mostInUse(async (sample) => {
      const sampling = setInterval(sample, 500);
      await site
        .preview(bytes)
        .then(site.commit)
        .finally(() => clearInterval(sampling));
    });
  });
  const readRows = await tasks.statementRows();
  const order = { bytes, remembered: {}, from: { section: 0, position: 0 } };
  return main + (await mostInUse((sample) => readRows(order, sample)));
}

export async function* importFigures(): AsyncIterable<Figure> {
  const [small, large, bare] = [await timeImport(few), await timeImport(many), await timeBareInsert(many)];
  yield figure("import: 100,000 rows, against a bare bulk insert", "ms", large.first, {
    baseline: bare,
    target: 3,
  });
  yield figure("import: 100,000 rows, against 10,000", "ms", large.first, {
    baseline: small.first,
    target: 12,
  });
  yield figure("import: the same 100,000 again, against the first time", "ms", large.again, {
    baseline: large.first,
  });
  const bytes = fileOf(many);
  yield figure(
    "import: extra memory in use, against the file's size",
    "MB",
    (await extraMemory(bytes)) / megabyte,
    {
      baseline: bytes.length / megabyte,
      target: 3,
    },
  );
  yield figure(
    "import: resident growth, with garbage and an embedded database",
    "MB",
    large.resident / megabyte,
  );
}
