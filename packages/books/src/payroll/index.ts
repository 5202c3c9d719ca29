export const payrollActions = [];
export const payrollTables = {};
