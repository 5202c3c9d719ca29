import { commandInput, refuseAsNotFound, revisionInput, runAction } from "@prokura/core";
import { z } from "zod";
import { callFor } from "@/editor/commands";
import { viewEditor } from "@/editor/view";
import { companyRoute, readBody } from "@/server/route";
import { asMember } from "@/workspace/rooms";

const body = z.object({ command: commandInput, seen: revisionInput.optional() });

/** Runs what the editor asks for as the record's own action, and answers with the record as it then stands. */
export const POST = companyRoute<{ companyId: string; noun: string; recordId: string }>(
  async ({ platform, person, params: { noun, recordId: id }, request, locale }) => {
    const { command, seen } = await readBody(request, body);
    if (noun !== "invoice" && noun !== "offer") refuseAsNotFound();
    const call = callFor({ noun, id }, command) ?? refuseAsNotFound();
    const result = await runAction(platform, person, call, { seen });
    return {
      ...result,
      form: await asMember(person, (context) => viewEditor(context, { noun, id }, locale)),
    };
  },
);
