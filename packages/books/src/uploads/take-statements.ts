import { previewStatement } from "../bank/imports/preview-statement";
import { type Ending, failed, progressOf, type Run } from "./run";

/** Makes one preview of these uploads. Returns its id, and what became of each of them. */
export async function previewUploads(
  run: Run,
  statementIds: string[],
): Promise<{ importId?: string; endingOf(id: string): Ending }> {
  const { id: uploadId, companyId } = run.upload;
  const dropped = { companyId, uploadId, statementIds, onProgress: progressOf(run) };
  const { importId, problems } = await previewStatement(run.platform, dropped);
  return {
    importId,
    endingOf: (id) =>
      problems[id] ? failed(problems[id]) : { state: "read", readBy: "statement", importId },
  };
}

export async function takeStatement(run: Run): Promise<Ending> {
  return (await previewUploads(run, [run.upload.id])).endingOf(run.upload.id);
}
