import type { InputOf, MessageOf, OutputOf, TaskName } from "./tasks";

/**
 * Runs one of `tasks` in a worker thread. `onMessage` hears what it sends, one message at a time and all before the
 * result. Past the limits of time or memory it is refused. The workers end with `closing`, and a running task throws.
 *
 * For jobs and actions, which the command has loaded. The screens' bundle cannot run it.
 */
export async function offThread<Name extends TaskName>(
  { closing }: { closing: AbortSignal },
  name: Name,
  input: InputOf<Name>,
  onMessage?: (message: MessageOf<Name>) => unknown,
): Promise<OutputOf<Name>> {
  const { poolUntil } = await import(/* turbopackIgnore: true */ "./pool");
  return poolUntil(closing).run(name, input, onMessage) as Promise<OutputOf<Name>>;
}
