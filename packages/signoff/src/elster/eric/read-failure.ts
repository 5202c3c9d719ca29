import type { EricCause, EricFailure, EricRuleError } from "@prokura/services";
import { readXml } from "@prokura/services/xml";
import { z } from "zod";
import type { Report } from "./run-child";

/** The codes after which nothing can have been filed. After any other, once sending has begun, nobody knows. */
const refusals: Record<number, EricCause> = {
  610001002: "rules",
  610001034: "rules",
  610001525: "rules",
  610001038: "unknownOffice",
  610001042: "outdated",
  610301200: "schema",
  610301202: "herstellerId",
  610201106: "wrongPin",
  610201107: "lockedPin",
  610101278: "noConnection",
  610101210: "server",
  610101292: "server",
};
const timeoutCode = 610101283;

export function readFailure(report: Report, log: string): EricFailure {
  const { begun, code, text } = report;
  const refusal = refusals[code ?? 0];
  const cause = refusal ?? causeOf(report);
  const errors = errorsOf(cause, report);
  const detail = [[code, text].filter(Boolean).join(" "), log].filter(Boolean).join("\n");
  return { outcome: begun && !refusal ? "unknown" : "refused", cause, code, errors, detail };
}

function causeOf({ code, text, timedOut }: Report): EricCause {
  if (code === undefined && text) return "library";
  if (code === undefined) return timedOut ? "timeout" : "crash";
  if (code === timeoutCode) return "timeout";
  // The codes of ERiC's cryptography all begin so.
  return String(code).startsWith("6102") ? "certificate" : "other";
}

const ruleErrors = z.object({
  EricBearbeiteVorgang: z.object({
    FehlerRegelpruefung: z.array(z.object({ Feldidentifikator: z.string().optional(), Text: z.string() })),
  }),
});
const payloadErrors = z.object({
  EricGetErrormessagesFromXMLAnswer: z.object({ Fehler: z.array(z.object({ Meldung: z.string() })) }),
});

export function readRuleErrors(xml: string): EricRuleError[] {
  const found = ruleErrors.safeParse(readXml(xml, ["FehlerRegelpruefung"])).data?.EricBearbeiteVorgang;
  return (
    found?.FehlerRegelpruefung.map((error) => ({ field: error.Feldidentifikator, message: error.Text })) ?? []
  );
}

function errorsOf(cause: EricCause, report: Report): EricRuleError[] {
  if (cause === "rules") {
    const listed = readRuleErrors(report.result ?? "");
    return listed.length > 0 || !report.text ? listed : [{ message: report.text }];
  }
  if (cause !== "server") return [];
  const found = payloadErrors.safeParse(readXml(report.payloadErrors ?? "", ["Fehler"])).data;
  const messages = found?.EricGetErrormessagesFromXMLAnswer.Fehler.map(({ Meldung }) => Meldung);
  return (messages ?? [report.headerError]).flatMap((message) => (message ? [{ message }] : []));
}
