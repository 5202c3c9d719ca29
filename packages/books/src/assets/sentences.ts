import {
  type Context,
  dayOf,
  findOption,
  mentions,
  type Option,
  type Reading,
  type Sentence,
} from "@prokura/core";
import { takeBusinessShare } from "../sentences/business-share";
import { takeDay } from "../sentences/grammar/days";
import { count, countOf, takeAmount } from "../sentences/grammar/figures";
import { phrase, Scan } from "../sentences/grammar/scan";
import { readReportRequest } from "../sentences/reports";
import { assetKinds } from "./form";
import { loadAssets, stands } from "./load";
import { assetNumber, assetOrigins, disposals, methods } from "./words";

const transaction = phrase(String.raw`U-?\d{1,9}`);
const purchase = phrase(String.raw`(?:U|ER)-?\d{1,9}`);
const numbered = phrase(String.raw`(?:A-?|anlage(?:gut)? |asset )(\d{1,9})`);
const invoice = phrase(String.raw`(?:rechnung|invoice) (?:nr\.? ?)?([a-z]*-?\d[\d/-]*)|(RE-\d[\d-]*)`);
const life = phrase(`(${count}) (?:jahren?|jahr|years?)`);

function optionsOf(declared: Record<string, Omit<Option, "value">>): Option[] {
  return Object.entries(declared).map(([value, option]) => ({ value, ...option }));
}

export async function readRegisterRequest(context: Context, sentence: Sentence): Promise<Reading> {
  const { input } = await readReportRequest(context, sentence);
  return { input: { period: input.period } };
}

/** "U-12 als Laptop über 3 Jahre abschreiben". What it is called is left to the form, unless a word names its kind. */
export async function readNewAsset(_: Context, { text }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const [bought, businessShare, years] = [scan.take(purchase), takeBusinessShare(scan), scan.take(life)];
  const kinds = optionsOf(assetKinds);
  const kind = findOption(kinds, scan.rest);
  const name = kinds.find(({ value }) => value === kind)?.cues?.findLast((cue) => mentions(scan.rest, cue));
  const [origin, method] = [assetOrigins, methods].map((options) =>
    findOption(optionsOf(options), scan.rest),
  );
  const input = {
    name,
    purchase: bought,
    origin,
    kind,
    method,
    businessShare,
    years: years && countOf(years),
  };
  if (!origin) return { input, needsForm: !name };
  const acquiredOn = takeDay(scan, dayOf(new Date()));
  return {
    input: { ...input, acquiredOn, cost: origin === "private" ? takeAmount(scan) : undefined },
    needsForm: true,
  };
}

/** "Den Laptop habe ich gestern verkauft, U-40" */
export async function readDisposal(context: Context, { text, open }: Sentence): Promise<Reading> {
  const scan = new Scan(text);
  const sale = { transaction: scan.take(transaction), invoice: scan.take(invoice) };
  const held = (await loadAssets(context)).filter((one) => stands(one) && !one.disposedOn);
  const [named, another] = held.filter(({ name }) => mentions(text, name));
  const asset = scan.take(numbered) ?? (named && !another ? assetNumber(named) : open.asset);
  const reason = findOption(optionsOf(disposals), scan.rest);
  const disposedOn = takeDay(scan, dayOf(new Date()));
  const value = reason === "withdrawn" ? takeAmount(scan) : undefined;
  const isWhole =
    reason === "sold" ? (sale.transaction ?? sale.invoice) : reason === "withdrawn" ? value : reason;
  return { input: { asset, reason, disposedOn, value, ...sale }, needsForm: !asset || !isWhole };
}
