// Bytes in, and data or a `Refusal` out, with no database. Each reader is loaded when a file needs it.

export { tasks } from "./tasks";
export { type DocumentJson, readToJson } from "./to-json";
