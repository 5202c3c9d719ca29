export type { ChartAccount } from "./accounts";
export { classOf } from "./numbers/numbers";
export { ownPurposesOf } from "./own";
export { chartRoom } from "./room";
export { searchChart } from "./search";
export { accountNumberText } from "./standard";
export { type ChartView, viewChart } from "./view";
export { chartLabels, chartNames, classTitles, onlyAnExtract, otherChart } from "./words";
