// A worker thread does not inherit the loader that runs TypeScript, so this one file is plain JavaScript.
import { register } from "tsx/esm/api";

register();

export default (await import("./worker.ts")).work;
