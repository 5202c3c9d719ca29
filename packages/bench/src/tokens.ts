import { startStandIn, twoFounderUg } from "@prokura/testing";
import type { Figure } from "./figures";
import { openScratchApp } from "./journeys-app";
import { registrations } from "./registrations";
import { callFigures, costFigures } from "./tokens-calls";
import { registrationFigures, requestFigures } from "./tokens-requests";

/** No offline tokenizer matches Claude's, so all is counted by o200k. */
export async function* tokenFigures(): AsyncGenerator<Figure> {
  const standIn = await startStandIn();
  const app = await openScratchApp(standIn.env);
  try {
    const visitor = await app.visit("en");
    await visitor.fill(twoFounderUg);
    const { catalog, library, router, settings } = app.platform;
    yield* requestFigures({ catalog, library, router, settings }, await visitor.evaluation());
    for (const { room, calls } of registrations) {
      const filer = await app.visit("en");
      const empty = await filer.fill(calls.slice(0, 1), room).then(() => filer.evaluation(room));
      const complete = await filer.fill(calls, room).then(() => filer.evaluation(room));
      yield* registrationFigures({ catalog, library, router, settings }, room, { empty, complete });
    }
    yield* callFigures(app, standIn);
    yield* costFigures(app, standIn);
  } finally {
    await app.close();
    await standIn.close();
  }
}
