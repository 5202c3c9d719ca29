export const openingActions = [];
export const openingTables = {};
