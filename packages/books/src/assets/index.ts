export const assetActions = [];
export const assetTables = {};
