import { gzipSync } from "node:zlib";
import type { RunningServer } from "@prokura/testing";
import { type Figure, figure, medians } from "./figures";
import { Founder } from "./founder";
import { type Registration, registrations } from "./registrations";

const workspace = ({ companyId, room }: Founder): string => `/companies/${companyId}/${room}`;
const previewOf = async (founder: Founder): Promise<string> =>
  (await founder.act("get_submission_link")).data?.url ?? "";

async function* registrationFigures(
  server: RunningServer,
  { room, calls, path }: Registration,
  inIncorporation: (round: number) => Promise<unknown>,
): AsyncGenerator<Figure> {
  const founder = await Founder.entering(server, room);
  for (const [action, input] of calls) await founder.act(action, input);
  const saves = await medians(40, {
    here: (round) => founder.save(path, `Handel mit Tee in ${round + 2} Sorten`),
    inIncorporation,
  });
  yield figure(`form save, ${room}, against the incorporation`, "ms", saves.here, {
    baseline: saves.inIncorporation,
  });
  const preview = await previewOf(founder);
  const pages = await medians(12, {
    workspace: () => founder.load(workspace(founder)),
    preview: () => founder.load(preview),
  });
  for (const [page, time] of Object.entries(pages)) yield figure(`${page} page, ${room}`, "ms", time);
}

/** The form, its page, the preview and the documents, through HTTP. */
export async function* formFigures(server: RunningServer): AsyncGenerator<Figure> {
  const [small, large] = [await Founder.signUp(server), await Founder.signUp(server, 50)];
  const save = (founder: Founder) => (round: number) =>
    founder.save("company.street", `Schützengasse ${round + 1}`);
  const saves = await medians(60, {
    small: save(small),
    large: save(large),
    bare: () => small.load("/api/health"),
  });
  yield figure("form save, 2 founders, against an empty transaction by HTTP", "ms", saves.small, {
    baseline: saves.bare,
  });
  yield figure("form save, 50 founders, against 2", "ms", saves.large, { baseline: saves.small, target: 25 });

  for (const registration of registrations) yield* registrationFigures(server, registration, save(small));

  const previews = new Map([
    [small, await previewOf(small)],
    [large, await previewOf(large)],
  ]);
  const tasks: Record<string, (founder: Founder) => Promise<unknown>> = {
    "workspace page": (founder) => founder.load(workspace(founder)),
    "preview page": (founder) => founder.load(previews.get(founder) ?? ""),
    "all documents as PDF": (founder) => founder.act("generate_documents"),
  };
  for (const [name, task] of Object.entries(tasks)) {
    const times = await medians(12, { small: () => task(small), large: () => task(large) });
    yield figure(`${name}, 2 founders`, "ms", times.small);
    yield figure(`${name}, 50 founders, against 2`, "ms", times.large, { baseline: times.small, target: 25 });
  }

  const scripts =
    (await small.load(workspace(small))).match(/(?<=<script src=")[^"]+(?="(?![^>]*noModule))/g) ?? [];
  const sizes = await Promise.all(
    [...new Set(scripts)].map(async (path) => gzipSync(await small.load(path)).length),
  );
  yield figure(
    "script loaded by the workspace, gzipped",
    "KB",
    sizes.reduce((one, other) => one + other, 0) / 1000,
    { target: 200 },
  );
}
