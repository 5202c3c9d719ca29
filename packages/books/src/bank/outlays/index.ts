export { type Outlay, readOutlays } from "./read";
