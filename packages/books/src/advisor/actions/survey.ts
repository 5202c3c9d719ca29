import {
  type Action,
  type Context,
  dayOf,
  defineAction,
  type Report,
  type Text,
  verbatim,
  type Wording,
} from "@prokura/core";
import { z } from "zod";
import { isTrading } from "../../audience";
import { clientPath, type Mandate, ownMandates, type Seat, siteUrl, tableUrl, unnamed } from "../roster";
import { type ClientStanding, standingOf } from "../standing";
import { type ClientRow, clientRows } from "../table";
import {
  clientInput,
  namedInSentence,
  signpost,
  signpostReport,
  viewClientForm,
  whoIsMeant,
} from "../whereabouts";
import { noBooks } from "../words";

/** A client as results name it. */
export interface Listed {
  client: Text;
  url: string;
  standing?: ClientStanding;
}

/** What the model reads, and what the person sees. */
export interface Answer {
  data: object;
  report: Report;
}

interface Survey extends Wording {
  /** In that client's own transaction. */
  ofOne(context: Context, client: Required<Listed>): Promise<Answer>;
  /** In a practice only, the most urgent first. Without it, the person is asked to choose one. */
  ofMany?(clients: Listed[], url: string): Answer;
}

/** Keeps the report out of what the model is sent. */
const shown = Symbol("report");

const input = z.strictObject({ client: clientInput });

/**
 * A read about clients. In a practice it covers all that are meant. In a client's workspace it tells of that client
 * alone, and of any other gives a count and a link.
 */
export function defineSurvey({ ofOne, ofMany, ...wording }: Survey): Action {
  async function answerOn(context: Context, { id, name }: Mandate): Promise<Answer> {
    const named = listed(context, { id, name });
    if (isTrading(context.company))
      return ofOne(context, { ...named, standing: await standingOf(context, dayOf(new Date())) });
    const report = { title: named.client, url: named.url, remarks: [noBooks] };
    return { data: { ...named, note: noBooks }, report };
  }

  return defineAction({
    ...wording,
    input,
    form: viewClientForm,
    fromSentence: async (context, { text }) => ({ input: await namedInSentence(context, text) }),
    writes: false,

    async prepare(read, { client: typed }, clients): Promise<Answer> {
      const [seat, all] = await read(
        async (context): Promise<[Seat, Mandate[]]> => [context, await ownMandates(context)],
      );
      const meant = whoIsMeant(seat, all, typed);
      const only = meant.length === 1 ? meant[0] : undefined;
      if (only?.id === seat.actor.companyId)
        return withOthers(seat, await read((own) => answerOn(own, only)), all.length - 1);
      if (seat.company.isPractice && only)
        return (await clients())(only.id, (theirs) => answerOn(theirs, only));
      if (seat.company.isPractice && ofMany && meant.length > 0) {
        const rows = await clientRows(seat.catalog, meant, await clients());
        return ofMany(
          rows.map((row) => listed(seat, row)),
          tableUrl(seat, typed),
        );
      }
      const data = signpost(seat, meant, typed);
      return { data, report: signpostReport(data) };
    },

    run: async (_context, _input, { data, report }) => ({ ...data, [shown]: report }),
    report: (output) => output[shown],
  });
}

function listed(context: Seat, { id, name, standing }: ClientRow): Listed {
  return { client: name ? verbatim(name) : unnamed, url: siteUrl(context, clientPath(id)), standing };
}

function withOthers(context: Seat, { data, report }: Answer, count: number): Answer {
  if (count === 0) return { data, report };
  const url = tableUrl(context);
  const label = { de: `Alle ${count + 1} Mandanten`, en: `All ${count + 1} clients` };
  const remark = {
    de: "Dieser Chat kennt nur diesen Mandanten. Nach allen fragen Sie im Chat Ihrer Kanzlei.",
    en: "This chat knows only this client. Ask about all of them in your practice's chat.",
  };
  return {
    data: { ...data, otherClients: { count, url } },
    report: {
      ...report,
      links: [...(report.links ?? []), { label, url }],
      remarks: [...(report.remarks ?? []), remark],
    },
  };
}
