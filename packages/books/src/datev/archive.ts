import {
  type Access,
  anyRole,
  type Context,
  type Host,
  type Member,
  type Read,
  Refusal,
  reading,
} from "@prokura/core";
import { inWindows1252 } from "@prokura/services/tables";
import { type StreamedZip, type ZipEntry, zipped } from "@prokura/services/zip";
import { isTrading } from "../audience";
import { loadLock } from "../periods/closed";
import { fiscalYearOf } from "../reports/scope";
import { loadTaxSettings } from "../taxes/settings/load";
import type { Rules } from "./bookings/bookings";
import { broughtForwardRows } from "./brought-forward";
import { documentPackages } from "./document-packages";
import { readEntries } from "./entries";
import { type Batch, batchesIn, batchFiles, periodInName } from "./format/batches";
import { type Heading, headOf } from "./format/extf";
import { bookingFormat } from "./format/formats";
import { type Labelled, labelFile, partyFile } from "./master-data";
import { noteOn } from "./note";
import { type DatevInput, numbersMissing, readRequest } from "./request";
import { loadRules } from "./rules";
import type { Scope } from "./scope";
import { scopeOf, surveyOf } from "./survey";

interface Plan extends Scope, Rules, Heading {
  batches: Batch[];
  broughtForward: string[];
  labelled: Labelled[];
  note(files: string[]): string;
}

async function planOf(context: Context, given: DatevInput): Promise<Plan> {
  const { period, chart, advisorNumber, clientNumber } = await readRequest(context, given);
  if (!advisorNumber || !clientNumber) throw new Refusal([numbersMissing]);
  const { gaps } = await surveyOf(context, period);
  const { fiscalYearStart } = await loadTaxSettings(context);
  const { rules, labelled } = await loadRules(context, chart);
  const about = { ...rules, advisorNumber, clientNumber, madeAt: new Date() };
  const batches = batchesIn(period, fiscalYearStart, await loadLock(context));
  return {
    ...about,
    ...scopeOf(context, period),
    title: "Stammdaten",
    fiscalYearFrom: fiscalYearOf(period.from, fiscalYearStart).from,
    batches,
    broughtForward: await broughtForwardRows(context, batches, rules),
    labelled,
    note: await noteOn(context, period, { ...about, gaps }),
  };
}

function csv(path: string, text: AsyncIterable<string> | Iterable<string>): ZipEntry {
  return { path, content: inWindows1252(text), isText: true };
}

async function* contentsOf(host: Host, access: Access, plan: Plan): AsyncGenerator<ZipEntry> {
  const read: Read = (work) => reading(host, access, work);
  const listed = ["EXTF_Debitoren_Kreditoren.csv: Kunden und Lieferanten des Zeitraums, zuerst einlesen"];
  yield csv("EXTF_Debitoren_Kreditoren.csv", partyFile(read, plan, plan));
  if (plan.labelled.length > 0) {
    yield csv("EXTF_Kontenbeschriftungen.csv", labelFile(plan, plan.labelled));
    listed.push("EXTF_Kontenbeschriftungen.csv: Bankkonten, Kassen und eigene Konten");
  }
  if (plan.broughtForward.length > 0) {
    const batch = { from: plan.period.from, to: plan.period.from, isLocked: false };
    const head = headOf(bookingFormat, { ...plan, title: "Anfangsbestände", batch });
    yield csv("EXTF_Buchungsstapel_EB-Werte.csv", [head, ...plan.broughtForward]);
    listed.push(
      "EXTF_Buchungsstapel_EB-Werte.csv: Salden und offene Posten vor dem Zeitraum, gegen 9000, 9008 und 9009. Nur einlesen, wenn diese Zeit noch nicht in DATEV steht",
    );
  }
  for (const batch of plan.batches) {
    for await (const file of batchFiles(batch, readEntries(read, plan, batch), plan)) {
      yield csv(file.name, file.text);
      const state = batch.isLocked ? "festgeschrieben" : "nicht festgeschrieben";
      listed.push(`${file.name}: ${state}, Buchungssätze: ${file.rowCount.toLocaleString("de")}`);
    }
  }
  for await (const documents of documentPackages(host, access, plan)) {
    yield documents;
    listed.push(
      `${documents.path}: unentpackt mit DATEV Belegtransfer hochladen; der Beleglink zeigt darauf`,
    );
  }
  yield { path: "Hinweise.txt", content: Buffer.from(`\ufeff${plan.note(listed)}`), isText: true };
}

/** It is made while it is sent, and each piece is read under the person's rights as they stand then. */
export async function downloadDatev(host: Host, person: Member, given: DatevInput): Promise<StreamedZip> {
  const access: Access = { actor: person, roles: anyRole, suits: isTrading };
  const plan = await reading(host, access, (context) => planOf(context, given));
  return {
    fileName: `DATEV_${plan.advisorNumber}_${plan.clientNumber}_${periodInName(plan.period)}.zip`,
    chunks: zipped(contentsOf(host, access, plan)),
  };
}
