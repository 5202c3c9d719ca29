export { address, germanAddress } from "./address";
export { choice, choices, yesNo } from "./choice";
export { count } from "./count";
export { countries, country } from "./country";
export { date, pastDate } from "./date";
export { estimate, money, portion, wholeEuros } from "./money";
export { personName } from "./person-name";
export { reference } from "./reference";
export { email, phone, text } from "./text";
