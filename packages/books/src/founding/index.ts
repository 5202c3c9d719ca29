export const foundingActions = [];
export const foundingTables = {};
